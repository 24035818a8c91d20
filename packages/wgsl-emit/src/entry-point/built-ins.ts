/** Built-in variables are private variables, which the entry point fills and reads. */
import {
  BOOL,
  FLOAT,
  Flag,
  isNumeric,
  TEMPORARY,
  UINT,
  vectorType,
  type BuiltIn,
  type NumericType,
  type Stage,
  type Variable,
} from "@x/intermediate";
import { subgroupMask } from "../builtins/subgroups.js";
import { enable, lacking, type Context, type Extension } from "../context.js";
import { converted } from "../expressions/construct.js";
import { workgroupSize } from "../globals/overrides.js";
import { declarePrivate } from "../globals/variables.js";
import { load } from "../memory/access.js";
import { reference, type Place } from "../memory/place.js";
import { call, construct, leading, type BinarySymbol, type Expr } from "../syntax/expression.js";
import { componentsOf, typeText, vectorText } from "../types.js";

export type Direction = "input" | "output";

export interface BuiltInRow {
  readonly name: string;
  /** Of each element, for clip distances. */
  readonly type: NumericType;
  readonly extension?: Extension;
  readonly languageFeature?: string;
}

export interface BuiltInVariable {
  readonly direction: Direction;
  /** Null for one that goes nowhere. */
  readonly row: BuiltInRow | null;
  readonly place: Place;
  isInvariant: boolean;
}

type Rows = Partial<Record<BuiltIn, BuiltInRow | null>>;

const word = (name: string, extension?: Extension, languageFeature?: string): BuiltInRow => ({
  name,
  type: UINT,
  extension,
  languageFeature,
});
const triple = (name: string): BuiltInRow => ({ name, type: vectorType("uint", 3) });

export const positionRow = (): BuiltInRow => ({ name: "position", type: vectorType("float", 4) });

function rowsOf(stage: Stage, direction: Direction): Rows {
  const [size, lane] = [
    word("subgroup_size", "subgroups"),
    word("subgroup_invocation_id", "subgroups"),
  ];
  const subgroups = {
    SubgroupSize: size,
    SubGroupSizeARB: size,
    SubgroupLocalInvocationId: lane,
    SubGroupInvocationARB: lane,
  };
  const rows: Partial<Record<`${Stage} ${Direction}`, Rows>> = {
    "vertex input": { VertexIndex: word("vertex_index"), InstanceIndex: word("instance_index") },
    "vertex output": {
      Position: positionRow(),
      PointSize: null,
      ClipDistance: { name: "clip_distances", type: FLOAT, extension: "clip_distances" },
    },
    "fragment input": {
      FragCoord: positionRow(),
      FrontFacing: { name: "front_facing", type: BOOL },
      SampleId: word("sample_index"),
      SampleMask: word("sample_mask"),
      PrimitiveId: word("primitive_index", "primitive_index"),
      ...subgroups,
    },
    "fragment output": {
      FragDepth: { name: "frag_depth", type: FLOAT },
      SampleMask: word("sample_mask"),
    },
    "compute input": {
      LocalInvocationId: triple("local_invocation_id"),
      LocalInvocationIndex: word("local_invocation_index"),
      GlobalInvocationId: triple("global_invocation_id"),
      WorkgroupId: triple("workgroup_id"),
      NumWorkgroups: triple("num_workgroups"),
      SubgroupId: word("subgroup_id", "subgroups", "subgroup_id"),
      NumSubgroups: word("num_subgroups", "subgroups", "subgroup_id"),
      ...subgroups,
    },
  };
  return rows[`${stage} ${direction}`] ?? {};
}

/** How each invocation's bit compares with the current one's. */
const MASKS: Partial<Record<BuiltIn, BinarySymbol>> = {
  SubgroupEqMask: "==",
  SubgroupGeMask: ">=",
  SubgroupGtMask: ">",
  SubgroupLeMask: "<=",
  SubgroupLtMask: "<",
};

/** `declared` is a variable, or a member of `gl_PerVertex`. */
export function builtInPlace(
  context: Context,
  declared: Pick<Variable, "name" | "type" | "qualifier" | "at">,
): Place {
  const { name, type, qualifier } = declared;
  const { builtIn, flags } = qualifier;
  const direction = qualifier.storage === "output" ? "output" : "input";
  const mask = builtIn && MASKS[builtIn];
  if (mask) return reference(subgroupMask(context, mask), type);
  if (builtIn === "WorkgroupSize")
    return reference(construct("vec3u", workgroupSize(context)), type);
  // HLSL may declare one input twice, in two types.
  const key = `${direction} ${builtIn} ${direction === "input" && isNumeric(type) ? type.scalar + type.rows : ""}`;
  let known = context.builtIns.get(key);
  if (!known) {
    const row = builtIn ? rowsOf(context.unit.stage, direction)[builtIn] : undefined;
    if (row === undefined)
      return lacking(context, `built-in ${direction} ${builtIn} in a ${context.unit.stage} shader`);
    if (row?.extension) enable(context, row.extension);
    if (row?.languageFeature) context.languageFeatures.add(row.languageFeature);
    known = {
      direction,
      row,
      place: declarePrivate(context, name, { ...declared, values: null }),
      isInvariant: false,
    };
    context.builtIns.set(key, known);
  }
  known.isInvariant ||= (flags & Flag.invariant) !== 0;
  return known.place;
}

/** An input that the emitter needs for itself. */
export function builtInInput(
  context: Context,
  builtIn: BuiltIn,
  name: string,
  type: NumericType,
): Expr {
  const qualifier = { ...TEMPORARY, storage: "input", builtIn } as const;
  return load(context, builtInPlace(context, { name, type, qualifier, at: context.at }));
}

/** HLSL may declare a built-in with fewer components than it has, or with others. */
export function resized(context: Context, value: Expr, from: NumericType, to: NumericType): Expr {
  const count = Math.min(from.rows, to.rows);
  const kept = converted(
    context,
    leading(value, componentsOf(from), count),
    vectorType(from.scalar, count),
    vectorType(to.scalar, count),
  );
  if (count === to.rows) return kept;
  return construct(typeText(context, to), [
    kept,
    call(vectorText(context, to.scalar, to.rows - count)),
  ]);
}
