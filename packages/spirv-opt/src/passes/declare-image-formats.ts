/** Which image a read or a write is on may be known only now, and so may be that it has no format. */
import { Capability, Dim, ImageFormat, Op } from "@x/spirv/encoding";
import { create, hasCapability, operand, type Program, type Routine } from "../ir/program.js";
import { typeOf } from "../ir/types.js";

const NEEDS = new Map<number, number>([
  [Op.ImageRead, Capability.StorageImageReadWithoutFormat],
  [Op.ImageSparseRead, Capability.StorageImageReadWithoutFormat],
  [Op.ImageWrite, Capability.StorageImageWriteWithoutFormat],
]);

export function declareImageFormats(program: Program, { blocks }: Routine): void {
  for (const { body } of blocks) {
    for (const node of body) {
      const capability = NEEDS.get(node.opcode);
      if (capability === undefined) continue;
      const [, dimension, , , , , format] = typeOf(program, operand(program, node, 0)).operands;
      if (
        format !== ImageFormat.Unknown ||
        dimension === Dim.SubpassData ||
        hasCapability(program, capability)
      )
        continue;
      program.preamble.unshift(create(program, Op.Capability, 0, [capability]));
    }
  }
}
