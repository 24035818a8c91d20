/** Lists what an editor can offer: the built-in names, and the members of a type. */
import { NO_POSITION } from "@x/diagnostics";
import {
  constructNode,
  hasMembers,
  scalarOrVectorType,
  type Member,
  type Type,
} from "@x/intermediate";
import type { Builtins, Members } from "@x/semantics";
import type { Context } from "../check/context.js";
import { heldType } from "../check/expressions/scalars.js";
import { atomicIntrinsics } from "../check/intrinsics/atomics.js";
import { intrinsics } from "../check/intrinsics/index.js";
import type { Row } from "../check/intrinsics/rows.js";
import { methodRows } from "../check/methods/index.js";
import { rayQueryMethodNames } from "../check/methods/ray-queries.js";
import type { StructInfo, UserFunction } from "../check/symbols.js";
import { spellType } from "../check/types/spell.js";
import { CONTEXTUAL_MODIFIERS, OTHER_RESERVED, RESERVED_MODIFIERS } from "../parser/keywords.js";
import { PLAIN_TYPE_NAMES, SCALAR_WORDS, TEMPLATE_TYPE_NAMES } from "../type-names.js";

/** Every way to take one piece from each list. Pieces are separated by `|`. */
function combinations(...lists: string[]): string[] {
  return lists.reduce(
    (heads, list) => heads.flatMap((head) => list.split("|").map((piece) => head + piece)),
    [""],
  );
}

/** Each object has some of these; `methodRows` says which. */
function methodNames(): string[] {
  return [
    ...combinations("Sample", "|Cmp", "|Bias|Level|LevelZero|Grad"),
    ...combinations("Gather", "|Cmp", "|Red|Green|Blue|Alpha"),
    ...combinations("CalculateLevelOfDetail", "|Unclamped"),
    ...combinations("Load|Store", "|2|3|4"),
    ...combinations("Get", "|Dimensions|SamplePosition"),
    ...combinations("SubpassLoad|Append|Consume|IncrementCounter|DecrementCounter"),
    ...Object.keys(atomicIntrinsics()),
    ...rayQueryMethodNames(),
  ];
}

/** A row's signature with a name in it: `T lerp(T, T, T)`. */
function prototypesOf(context: Context, name: string, rows: Row | Row[]): string[] {
  const spellings = [rows]
    .flat()
    .filter(({ dialect }) => !dialect || dialect === context.dialect.intrinsicColumn)
    .map(({ signature }) =>
      signature
        .replace("(", ` ${name}(`)
        .replace(/T\|S|\bM\b|\bV\b/g, "T")
        .replaceAll("#", "N"),
    );
  return [...new Set(spellings)];
}

export function listBuiltins(context: Context): Builtins {
  return {
    functions: [...intrinsics()].flatMap(([name, rows]) => prototypesOf(context, name, rows)),
    variables: [],
    types: [
      ...SCALAR_WORDS,
      ...combinations("bool|int|uint|half|float|double", "2|3|4", "|x2|x3|x4"),
      ...combinations("|RW", "Buffer|Texture1D|Texture1DArray|Texture2D|Texture2DArray|Texture3D"),
      ...combinations("Texture", "Cube|2DMS", "|Array"),
      ...TEMPLATE_TYPE_NAMES,
      ...PLAIN_TYPE_NAMES,
    ],
    keywords: [...RESERVED_MODIFIERS, ...CONTEXTUAL_MODIFIERS, ...OTHER_RESERVED],
  };
}

/** A row leaves a sampler and a texel to its lowering, so its signature calls them `any`. */
function objectMethods(context: Context, type: Type): string[] {
  const object = constructNode(type, [], NO_POSITION);
  const texel =
    type.kind === "image" && spellType(context, scalarOrVectorType(type.scalar, type.components));
  return methodNames().flatMap((name) => {
    const prototypes = prototypesOf(context, name, methodRows(context, object, name) ?? []);
    if (!texel) return prototypes;
    const sampler = name.includes("Cmp") ? "SamplerComparisonState" : "SamplerState";
    return prototypes.map((text) =>
      text
        .replace(/^any(?= (Sample(?!Cmp)|Load|SubpassLoad))/, texel)
        .replace(/(?<=(Sample|Gather|Calculate)\w*\()any/, sampler),
    );
  });
}

function spellMethod(
  context: Context,
  name: string,
  { signature, parameters }: UserFunction,
): string {
  const list = parameters.map(
    (parameter) => `${spellType(context, parameter.type)} ${parameter.name}`,
  );
  return `${spellType(context, signature.returnType)} ${name}(${list.join(", ")})`;
}

function spellField(
  context: Context,
  { name, type }: Pick<Member, "name" | "type">,
): Members["fields"][number] {
  return { name, type: spellType(context, type) };
}

function structMembers(context: Context, struct: StructInfo): Members {
  const members: Members = { fields: [], methods: [] };
  const structs = new Set([struct]);
  for (const { scope, bases } of structs) {
    for (const base of bases) structs.add(base);
    for (const [name, entity] of scope.entities) {
      if (entity.kind === "field") {
        const type = entity.bits?.type ?? entity.owner.type.members[entity.index].type;
        members.fields.push(spellField(context, { name, type }));
      } else if (entity.kind === "functions" && !/^operator\b/.test(name)) {
        for (const overload of entity.overloads)
          members.methods.push(spellMethod(context, name, overload));
      }
    }
  }
  return members;
}

export function listMembers(context: Context, objectType: Type): Members {
  const type = heldType(context, objectType);
  const struct = context.structs.get(type);
  if (struct) return structMembers(context, struct);
  const fields = hasMembers(type) && !context.objects.has(type) ? type.members : [];
  return {
    fields: fields.map((member) => spellField(context, member)),
    methods: objectMethods(context, type),
  };
}
