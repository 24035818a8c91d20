/** From a chain of indexes, members and swizzles to the place that it names. */
import {
  hasMembers,
  isNumeric,
  type Expression,
  type Index,
  type MemberAccess,
  type Swizzle,
} from "@x/intermediate";
import { atRunTime, lacking, temporary, type Context } from "../context.js";
import { builtInPlace } from "../entry-point/built-ins.js";
import { bufferPlace } from "../globals/buffers.js";
import { resourceAt } from "../globals/bindings.js";
import { variablePlace } from "../globals/variables.js";
import { isPlain, partOf, reference, type Place } from "../memory/place.js";
import { call, swizzle } from "../syntax/expression.js";
import { asScalar, componentsOf, partCount, typeText } from "../types.js";
import { emitValue } from "./expression.js";

/** A place that is written in parts must not move while they are written. */
export type Access = "read" | "write";

/** A literal index is an `i32`. No buffer has that many elements. */
const MAX_INDEX = 2 ** 31 - 1;

/** WGSL refuses a constant index that is out of range, where the source only leaves it undefined. */
function indexPlace(context: Context, { base, index }: Index, access: Access): Place {
  const place = placeOf(context, base, access);
  if (index.kind === "constant") {
    const last = Math.min((partCount(base.type) || Infinity) - 1, MAX_INDEX);
    return partOf(place, Math.max(0, Math.min(Math.trunc(Number(index.values[0])), last)));
  }
  const isInteger =
    isNumeric(index.type) && (index.type.scalar === "int" || index.type.scalar === "uint");
  const value = emitValue(context, index);
  const position = atRunTime(
    context,
    isInteger ? value : asScalar(context, value, index.type, "int"),
  );
  const part = partOf(place, position);
  const isOnce = isPlain(part) && access === "read";
  if (isOnce || position.kind === "word") return part;
  return partOf(place, temporary(context, position));
}

function memberPlace(context: Context, node: MemberAccess, access: Access): Place {
  const { base } = node;
  if (!hasMembers(base.type)) return lacking(context, "buffer references");
  const member = base.type.members[node.member];
  const storage = base.kind === "symbol" && base.variable.qualifier.storage;
  if (member.qualifier.builtIn && (storage === "input" || storage === "output"))
    return builtInPlace(context, {
      ...member,
      qualifier: {
        ...member.qualifier,
        storage,
        flags: member.qualifier.flags | node.qualifier.flags,
      },
    });
  return partOf(placeOf(context, base, access), node.member);
}

function swizzlePlace(
  context: Context,
  { base, type, components }: Swizzle,
  access: Access,
): Place {
  const place = placeOf(context, base, access);
  if (components.length === 1) return partOf(place, components[0]);
  if (access === "write" || !isPlain(place))
    return { kind: "parts", type, parts: components.map((component) => partOf(place, component)) };
  const isScalar = componentsOf(base.type) === 1;
  return reference(
    isScalar ? call(typeText(context, type), place.expr) : swizzle(place.expr, components),
    type,
  );
}

export function placeOf(context: Context, node: Expression, access: Access): Place {
  const resource = node.type.kind === "block" && resourceAt(node);
  if (resource) return bufferPlace(context, resource);
  switch (node.kind) {
    case "symbol":
      return variablePlace(context, node.variable, node.qualifier.flags);
    case "index":
      return indexPlace(context, node, access);
    case "member":
      return memberPlace(context, node, access);
    case "swizzle":
      return swizzlePlace(context, node, access);
    default:
      return reference(emitValue(context, node), node.type);
  }
}
