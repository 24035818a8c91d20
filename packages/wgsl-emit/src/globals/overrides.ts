/** Specialization constants are `override` declarations with the same ids. */
import {
  hasMembers,
  scalarType,
  walkTree,
  type Expression,
  type Scalar,
  type ScalarKind,
  type Type,
  type Unit,
  type Variable,
} from "@x/intermediate";
import type { Usage } from "../analysis/usage.js";
import { scalarConstant } from "../constants.js";
import { lacking, nested, once, temporary, type Context } from "../context.js";
import { load } from "../memory/access.js";
import { reference } from "../memory/place.js";
import { call, identifier, type Expr } from "../syntax/expression.js";
import { vectorText } from "../types.js";

const MAX_ID = 0xffff;

export const AXES = ["X", "Y", "Z"] as const;

/** Without an id, it is set by name. Returns the name in WGSL. */
export function declareOverride(
  context: Context,
  wanted: string,
  id: number | null,
  scalar: ScalarKind,
  initial: Scalar,
): string {
  if (id !== null && id > MAX_ID) lacking(context, `pipeline constants with an id above ${MAX_ID}`);
  return once(context, `override ${id ?? wanted}`, wanted, (name) => {
    const [type, value] = [vectorText(context, scalar), scalarConstant(context, scalar, initial)];
    if (!value.isConstant) lacking(context, "pipeline constants that are not finite");
    context.overrides.push({
      name: wanted,
      key: String(id ?? name),
      type,
      default: Number(initial),
    });
    return {
      kind: "global",
      attributes: id === null ? [] : [`@id(${id})`],
      keyword: "override",
      name,
      type,
      value,
      at: context.at,
    };
  });
}

/**
 * Computes a value once, at the top of the function. WGSL works out what depends only on overrides
 * when the pipeline is made, even in branches that never run, but it leaves a `let` alone.
 */
export function hoistedValue(
  context: Context,
  key: Variable | string,
  wanted: string,
  emit: () => Expr,
): Expr {
  const { scope } = context;
  if (!scope) return emit();
  const known = scope.places.get(key);
  if (known) return load(context, known);
  const [block, value] = nested(context, () => temporary(context, emit(), wanted));
  for (const stmt of block) scope.hoisted.push(stmt);
  scope.places.set(key, reference(value, scalarType("int")));
  return value;
}

/** One id may serve constants of two types. The first gives the override its type. */
export function overrideValue(
  context: Context,
  wanted: string,
  id: number,
  scalar: ScalarKind,
  initial: Scalar,
): Expr {
  if (context.shared.fixedIds.has(id)) return scalarConstant(context, scalar, initial);
  const name = identifier(declareOverride(context, wanted, id, scalar, initial));
  const type = vectorText(context, scalar);
  const value = hoistedValue(context, `override ${id}`, `${wanted}_value`, () => name);
  return context.overrides.find(({ key }) => key === String(id))?.type === type
    ? value
    : call(type, value);
}

export function workgroupSize(context: Context): Expr[] {
  const { modes } = context.unit;
  return AXES.map((axis) => {
    const [size = 1, id] = [modes[`localSize${axis}`], modes[`localSize${axis}Id`]];
    return id === undefined
      ? scalarConstant(context, "uint", size)
      : overrideValue(context, `workgroupSize${axis}`, id, "uint", size);
  });
}

/** The specialization constants that size an array where WGSL needs a true constant, by id. */
export function sizingConstants(unit: Unit, { uses }: Usage): Map<number, Variable> {
  const found = new Map<number, Variable>();
  const seen = new Set<Type | Variable>();
  const searchValue = (size: Expression): void =>
    walkTree(size, (node) => {
      if (node.kind !== "symbol" || seen.has(node.variable)) return;
      const { variable } = node;
      const { builtIn, layout } = variable.qualifier;
      seen.add(variable);
      const ids =
        builtIn === "WorkgroupSize"
          ? AXES.map((axis) => unit.modes[`localSize${axis}Id`])
          : [layout.constantId];
      for (const id of ids) if (id !== undefined) found.set(id, variable);
      if (variable.specExpression) searchValue(variable.specExpression);
    });
  const searchType = (type: Type): void => {
    if (seen.has(type)) return;
    seen.add(type);
    if (hasMembers(type)) for (const member of type.members) searchType(member.type);
    if (type.kind !== "array") return;
    if (type.sizeExpression) searchValue(type.sizeExpression);
    searchType(type.element);
  };
  for (const { type, qualifier } of uses.keys())
    searchType(qualifier.storage === "shared" && type.kind === "array" ? type.element : type);
  return found;
}
