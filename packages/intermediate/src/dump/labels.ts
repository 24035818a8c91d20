/** The headings of nodes whose spelling depends on a type or a control. */
import type { Conversion } from "../tree/expression.js";
import type { LoopControl, SelectionControl } from "../tree/statement.js";
import type { Signature } from "../tree/symbols.js";
import { innermostElement, isNumeric, scalarKindOf } from "../types/query.js";
import { spellScalar, spellType } from "../types/spelling.js";
import type { Type, TypeFamily } from "../types/type.js";

const CONSTRUCTED_KINDS: Partial<Record<Type["kind"], string>> = {
  struct: "structure",
  block: "structure",
  image: "combined texture-sampler",
  reference: "reference",
};

const CONSTRUCTED_FAMILIES: Partial<Record<TypeFamily, string>> = {
  coopmatKHR: "cooperative matrix KHR",
  coopmatNV: "cooperative matrix NV",
  coopvecNV: "cooperative vector NV",
  longVector: "cooperative vector NV",
};

function constructedName(type: Type): string {
  if (type.kind === "parameterized") return CONSTRUCTED_FAMILIES[type.family] ?? type.family;
  if (!isNumeric(type)) return CONSTRUCTED_KINDS[type.kind] ?? spellType(type);
  if (type.kind === "matrix" || type.rows > 1) return spellType(type);
  return type.scalar.endsWith("int64") ? type.scalar : spellScalar(type.scalar);
}

export function constructionLabel(type: Type): string {
  if (type.kind === "reference") return "Construct reference type";
  return `Construct ${constructedName(innermostElement(type))}`;
}

export function callLabel({ instruction, mangledName }: Signature): string {
  return instruction ? "spirv_instruction" : `Function Call: ${mangledName}`;
}

export function conversionLabel({ type, operand }: Conversion): string {
  const from = operand.type;
  if (type.kind === "accelerationStructure") {
    // The reference misspells one of the two.
    const ending = from.kind === "vector" ? "strucuture" : "structure";
    return `Convert ${spellType(from)} to acceleration ${ending}`;
  }
  if (type.kind === "reference") return `Convert ${spellType(from)} to pointer`;
  if (from.kind === "reference") return `Convert pointer to ${spellType(type)}`;
  const [source, result] = [from, type].map((side) => spellScalar(scalarKindOf(side) ?? "uint"));
  return `Convert ${source} to ${result}`;
}

export const SELECTION_CONTROL_LABELS: Record<SelectionControl, string> = {
  none: "",
  flatten: ": Flatten",
  dontFlatten: ": DontFlatten",
};

export function loopControlLabel(control: LoopControl): string {
  const dependency = control.dependencyInfinite ? -1 : control.dependencyLength;
  return (
    (control.unroll ? ": Unroll" : "") +
    (control.dontUnroll ? ": DontUnroll" : "") +
    (dependency ? `: Dependency ${dependency}` : "")
  );
}
