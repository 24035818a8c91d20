/** A few lines can declare a type too deep or too large for any later stage to walk. */
import { LIMITS, reportLimit, type Where } from "@x/diagnostics";
import { hasMembers, isNumeric, type StructType, type Type } from "@x/intermediate";
import type { Context } from "../context.js";
import type { Measure } from "../declarations/state.js";

function measureMembers(context: Context, type: StructType): Measure {
  let depth = 0;
  let components = 0;
  let members = 0;
  for (const member of type.members) {
    const inner = measure(context, member.type);
    depth = Math.max(depth, inner.depth);
    components += inner.components;
    members += inner.members + 1;
  }
  return { depth: depth + 1, components, members };
}

function measure(context: Context, type: Type): Measure {
  if (type.kind === "array") {
    const { depth, components, members } = measure(context, type.element);
    return { depth: depth + 1, members, components: components * (type.size || 1) };
  }
  if (!hasMembers(type))
    return { depth: 0, members: 0, components: isNumeric(type) ? type.rows * type.columns : 1 };
  const { structMeasures } = context.declarations;
  let known = structMeasures.get(type);
  if (!known) structMeasures.set(type, (known = measureMembers(context, type)));
  return known;
}

export function checkTypeLimits(context: Context, type: Type, where: Where): boolean {
  const { depth, components, members } = measure(context, type);
  if (depth > LIMITS.typeDepth.max) reportLimit(context.log, "typeDepth", where);
  else if (components > LIMITS.typeComponents.max)
    reportLimit(context.log, "typeComponents", where);
  else if (members > LIMITS.typeMembers.max) reportLimit(context.log, "typeMembers", where);
  else return true;
  return false;
}
