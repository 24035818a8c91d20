/** The size of a workgroup, each dimension of which may be a specialization constant. */
import type { Modes } from "@x/intermediate";
import { Decoration } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { constantScalar, decorate, type Id, typeUint } from "../module/index.js";

export function localSize(modes: Modes): number[] {
  return [modes.localSizeX ?? 1, modes.localSizeY ?? 1, modes.localSizeZ ?? 1];
}

export function localSizeConstants(context: Context): Id[] {
  const { modes } = context.unit;
  const specIds = [modes.localSizeXId, modes.localSizeYId, modes.localSizeZId];
  return localSize(modes).map((size, i) => {
    const id = constantScalar(context, typeUint(context), size, specIds[i] !== undefined);
    if (specIds[i] !== undefined) decorate(context, id, Decoration.SpecId, specIds[i]);
    return id;
  });
}
