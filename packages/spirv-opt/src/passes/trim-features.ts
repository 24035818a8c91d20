/** A device must have every capability that a module declares, so those of removed code go. */
import {
  addWithImplied,
  Capability,
  capabilityRequirement,
  Dim,
  ImageFormat,
  isDemanded,
  Op,
  type Features,
  type Survey,
} from "@x/spirv/encoding";
import type { Instruction } from "@x/spirv";
import { gather } from "../ir/lists.js";

type Test = (instruction: Instruction) => boolean;

const any =
  (...opcodes: number[]): Test =>
  ({ opcode }) =>
    opcodes.includes(opcode);
const sized =
  (width: number, ...opcodes: number[]): Test =>
  ({ opcode, operands }) =>
    opcodes.includes(opcode) && operands[0] === width;
const image =
  (test: (operands: readonly number[]) => boolean): Test =>
  ({ opcode, operands }) =>
    opcode === Op.TypeImage && test(operands);
const always: Test = () => true;

const [DIM, ARRAYED, MULTISAMPLED, SAMPLED, FORMAT] = [1, 3, 4, 5, 6];

/** The uses that the grammar does not record: a capability stays while an instruction passes its test. */
function otherUses(): Map<number, Test> {
  const rows: [Test, ...number[]][] = [
    [sized(64, Op.TypeFloat), Capability.Float64],
    [sized(64, Op.TypeInt), Capability.Int64, Capability.Int64Atomics, Capability.Int64ImageEXT],
    [
      sized(16, Op.TypeInt, Op.TypeFloat),
      Capability.StorageBuffer16BitAccess,
      Capability.UniformAndStorageBuffer16BitAccess,
      Capability.StoragePushConstant16,
      Capability.StorageInputOutput16,
    ],
    [sized(16, Op.TypeFloat), Capability.Float16],
    [sized(16, Op.TypeInt), Capability.Int16],
    [
      sized(8, Op.TypeInt, Op.TypeFloat),
      Capability.Int8,
      Capability.StorageBuffer8BitAccess,
      Capability.UniformAndStorageBuffer8BitAccess,
      Capability.StoragePushConstant8,
    ],
    [
      image((type) => type[DIM] === Dim.Cube && type[ARRAYED] === 1),
      Capability.SampledCubeArray,
      Capability.ImageCubeArray,
    ],
    [
      image((type) => type[MULTISAMPLED] === 1 && type[SAMPLED] === 2),
      Capability.StorageImageMultisample,
      Capability.ImageMSArray,
    ],

    [any(Op.TypeRuntimeArray), Capability.RuntimeDescriptorArray],
    [
      any(Op.TypeCooperativeMatrixKHR),
      Capability.CooperativeMatrixLayoutsARM,
      Capability.CooperativeMatrixConversionsNV,
      Capability.CooperativeMatrixConversionsEXT,
    ],
    [
      any(Op.TypeAccelerationStructureKHR),
      Capability.RayTracingOpacityMicromapEXT,
      Capability.RayTraversalPrimitiveCullingKHR,
    ],
    [
      always,
      Capability.Shader,
      Capability.VariablePointers,
      Capability.VariablePointersStorageBuffer,
      Capability.LongVectorEXT,
      Capability.Linkage,
      Capability.DescriptorHeapEXT,
      Capability.WorkgroupMemoryExplicitLayoutKHR,
    ],
  ];
  return new Map(
    rows.flatMap(([test, ...capabilities]) => capabilities.map((each) => [each, test] as const)),
  );
}

const WITHOUT_FORMAT = new Map([
  [Op.ImageRead, Capability.StorageImageReadWithoutFormat],
  [Op.ImageSparseRead, Capability.StorageImageReadWithoutFormat],
  [Op.ImageWrite, Capability.StorageImageWriteWithoutFormat],
]);

const FORMATLESS = [
  Capability.StorageImageReadWithoutFormat,
  Capability.StorageImageWriteWithoutFormat,
];

/** Only legalization shows which image an access reaches, and so whether that has a format. */
function formatlessAccesses(instructions: readonly Instruction[]): Set<number> {
  const images = new Set<number>();
  const capabilities = new Set<number>();
  for (const { opcode, type, result, operands } of instructions) {
    if (opcode === Op.TypeImage) {
      const isStorage = operands[SAMPLED] === 2 && operands[DIM] !== Dim.SubpassData;
      if (isStorage && operands[FORMAT] === ImageFormat.Unknown) images.add(result);
    } else if (images.size === 0) continue;
    else if (images.has(type)) images.add(result);
    else if (WITHOUT_FORMAT.has(opcode) && images.has(operands[0]))
      capabilities.add(WITHOUT_FORMAT.get(opcode)!);
  }
  return capabilities;
}

let tests: Map<number, Test> | undefined;

/** The features that the module still has a use for. `requested` stay in any case. */
export function usedFeatures(
  survey: Survey,
  instructions: readonly Instruction[],
  requested: Features,
): Features {
  const isNeeded = (capability: number) =>
    survey.needs.some(({ requirement }) => requirement.capabilities.includes(capability));
  const formatless = formatlessAccesses(instructions);
  const isUsed = (capability: number): boolean => {
    if (isNeeded(capability) || requested.capabilities.includes(capability)) return true;
    if (FORMATLESS.includes(capability)) return formatless.has(capability);
    const test = (tests ??= otherUses()).get(capability);
    if (test) return instructions.some(test);
    // One that nothing asks for by name extends those that it implies.
    return (
      !isDemanded(capability) &&
      (capabilityRequirement(capability)?.capabilities ?? []).every(isUsed)
    );
  };
  const declared = survey.capabilities.filter((each, at, all) => all.indexOf(each) === at);
  for (const each of formatless) if (!declared.includes(each)) declared.push(each);
  const capabilities = declared.filter(isUsed);
  if (capabilities.length === declared.length)
    return { capabilities, extensions: survey.extensions };

  const extensionsOf = (list: Iterable<number>): string[] =>
    gather(list, (capability) => capabilityRequirement(capability)?.extensions ?? []);
  const wanted = [
    ...requested.extensions,
    ...extensionsOf(capabilities.reduce(addWithImplied, new Set<number>())),
    ...gather(survey.needs, ({ requirement }) => requirement.extensions),
  ];
  const brought = extensionsOf(survey.capabilities);
  const extensions = survey.extensions.filter(
    (name) => wanted.includes(name) || !brought.includes(name),
  );
  return { capabilities, extensions };
}
