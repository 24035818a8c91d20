/**
 * OpSampledImage must stand in the block that uses its result, but a later argument of a texture
 * function may branch. Such a use gets a copy of the instruction, right before it.
 */
import { Op } from "@x/spirv/encoding";
import { type FunctionCode, type Id, type Module, newId, typeOf } from "../module/index.js";

/** Where the first operand is, in an instruction with a type and a result. */
const FIRST_OPERAND = 3;

function takesSampledImage(opcode: number): boolean {
  return (
    (opcode >= Op.ImageSampleImplicitLod &&
      opcode <= Op.ImageQueryLod &&
      opcode !== Op.ImageWrite) ||
    (opcode >= Op.ImageSparseSampleImplicitLod && opcode <= Op.ImageSparseDrefGather) ||
    opcode === Op.ImageSampleFootprintNV ||
    opcode === Op.ImageGatherQCOM
  );
}

function repeatInFunction(module: Module, { body }: FunctionCode): void {
  const definitions = new Map<Id, { block: number; words: number[] }>();
  let block = 0;
  for (let at = 0; at < body.length; at += body[at] >>> 16) {
    const opcode = body[at] & 0xffff;
    if (opcode === Op.Label) block++;
    if (opcode === Op.SampledImage)
      definitions.set(body[at + 2], { block, words: body.slice(at, at + 5) });
    const definition = takesSampledImage(opcode) && definitions.get(body[at + FIRST_OPERAND]);
    if (!definition || definition.block === block) continue;
    const [head, type, original, image, sampler] = definition.words;
    const copy = newId(module, typeOf(module, original));
    for (const [form, , ...rest] of module.decorations.filter(([, id]) => id === original)) {
      module.decorations.push([form, copy, ...rest]);
    }
    body[at + FIRST_OPERAND] = copy;
    body.splice(at, 0, head, type, copy, image, sampler);
  }
}

export function repeatSampledImages(module: Module): void {
  if (module.hasSampler) for (const code of module.functions) repeatInFunction(module, code);
}
