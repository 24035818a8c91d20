/** HLSL has numbered clip and cull distances of any shape. Vulkan has one array of each. */
import { arrayType, FLOAT, roundUp, type BuiltIn, type Variable } from "@x/intermediate";
import type { Context } from "../context.js";
import type { Direction, Distance, DistanceBank } from "./state.js";

const REGISTER = 4;

/** `variable` becomes the array if there is none yet. */
export function addDistance(
  context: Context,
  variable: Variable,
  key: `${Direction} ${BuiltIn}`,
  { index, count, vertices }: { index: number; count: number; vertices: number },
): Distance {
  let bank = context.entry.distances.get(key);
  if (!bank)
    context.entry.distances.set(key, (bank = { variable, members: [], vertices, offsets: null }));
  // A patch-constant function may ask again for what the entry point has.
  const known = bank.offsets && bank.members.find((member) => member.index === index);
  if (known) return known;
  if (context.dialect.quirks.lastDistanceNames && variable.name.includes("."))
    bank.variable.name = variable.name;
  const distance: Distance = { kind: "distance", bank, index, count };
  bank.members.push(distance);
  return distance;
}

/** In order of their numbers. glslang starts a new register where one would straddle two. */
function layOut(context: Context, bank: DistanceBank): Map<Distance, number> {
  const offsets = new Map<Distance, number>();
  let size = 0;
  for (const member of bank.members.toSorted((a, b) => a.index - b.index)) {
    const straddles = (size % REGISTER) + member.count > REGISTER;
    if (straddles && context.dialect.alignsDistances) size = roundUp(size, REGISTER);
    offsets.set(member, size);
    size += member.count;
  }
  const type = arrayType(FLOAT, size);
  bank.variable.type = bank.vertices ? arrayType(type, bank.vertices) : type;
  context.unit.globals.push(bank.variable);
  return offsets;
}

export function distanceOffset(context: Context, distance: Distance): number {
  const { bank } = distance;
  return (bank.offsets ??= layOut(context, bank)).get(distance) ?? 0;
}
