/** A few lines can declare a type too deep or too large for any later stage to walk. */
import { LIMITS, reportLimit, type Where } from "@x/diagnostics/internal";
import { hasMembers, isNumeric, type StructType, type Type } from "@x/intermediate/internal";
import type { Context } from "../context.js";

interface Measure {
  readonly depth: number;
  readonly components: number;
}

const structMeasures = new WeakMap<StructType, Measure>();

function measureMembers(type: StructType): Measure {
  let depth = 0;
  let components = 0;
  for (const member of type.members) {
    const inner = measure(member.type);
    depth = Math.max(depth, inner.depth);
    components += inner.components;
  }
  return { depth: depth + 1, components };
}

function measure(type: Type): Measure {
  if (type.kind === "array") {
    const { depth, components } = measure(type.element);
    return { depth: depth + 1, components: components * (type.size || 1) };
  }
  if (!hasMembers(type))
    return { depth: 0, components: isNumeric(type) ? type.rows * type.columns : 1 };
  let known = structMeasures.get(type);
  if (!known) structMeasures.set(type, (known = measureMembers(type)));
  return known;
}

export function checkTypeLimits(context: Context, type: Type, where: Where): boolean {
  const { depth, components } = measure(type);
  if (depth > LIMITS.typeDepth.max) reportLimit(context.log, "typeDepth", where);
  else if (components > LIMITS.typeComponents.max)
    reportLimit(context.log, "typeComponents", where);
  else return true;
  return false;
}
