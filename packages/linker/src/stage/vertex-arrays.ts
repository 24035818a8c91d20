/** Arrays with an element for each vertex get their size from a layout, which may be in another unit. */
import {
  isArrayedInterface,
  displayName,
  type Modes,
  type Storage,
  type Unit,
} from "@x/intermediate";
import type { LinkLog } from "../log.js";
import { wrongVertexCount } from "../messages.js";

const PRIMITIVE_VERTICES: Partial<Record<NonNullable<Modes["inputPrimitive"]>, number>> = {
  points: 1,
  lines: 2,
  triangles: 3,
  lines_adjacency: 4,
  triangles_adjacency: 6,
};

function vertexCount({ stage, modes }: Unit, storage: Storage): number | undefined {
  if (stage === "geometry") return modes.inputPrimitive && PRIMITIVE_VERTICES[modes.inputPrimitive];
  return stage === "tessellation-control" && storage === "output" ? modes.vertices : undefined;
}

export function sizeVertexArrays(unit: Unit, log: LinkLog): void {
  for (const variable of unit.globals) {
    const { type, qualifier, at } = variable;
    const count = isArrayedInterface(qualifier, unit.stage) && vertexCount(unit, qualifier.storage);
    if (!count || type.kind !== "array") continue;
    if (type.size === 0 && type.implicitSize <= count) type.size = count;
    if (type.size === count) continue;
    log.report(
      wrongVertexCount,
      { unit, at },
      displayName(variable),
      type.size || type.implicitSize,
      count,
    );
  }
}
