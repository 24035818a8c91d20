/** The names that the listing spells otherwise than the grammar does. */
import { LoopControl } from "../generated/enums.js";
import { bitsOf } from "../operands.js";
import { rowsOf } from "../table.js";
import { enumerantName, enumerationName, opcodeName } from "./names.js";

/** By enumeration, rows of value and spelling. */
const SPELLINGS: Readonly<Record<string, string>> = {
  Capability: `69|Bad
70|Bad
4433|StorageUniformBufferBlock16
4434|StorageUniform16
4539|Bad
5254|ShaderViewportIndexLayerNV
5297|GroupNonUniformPartitionedNV
5301|ShaderNonUniformEXT
5302|RuntimeDescriptorArrayEXT
5303|InputAttachmentArrayDynamicIndexingEXT
5304|UniformTexelBufferArrayDynamicIndexingEXT
5305|StorageTexelBufferArrayDynamicIndexingEXT
5306|UniformBufferArrayNonUniformIndexingEXT
5307|SampledImageArrayNonUniformIndexingEXT
5308|StorageBufferArrayNonUniformIndexingEXT
5309|StorageImageArrayNonUniformIndexingEXT
5310|InputAttachmentArrayNonUniformIndexingEXT
5311|UniformTexelBufferArrayNonUniformIndexingEXT
5312|StorageTexelBufferArrayNonUniformIndexingEXT
5345|VulkanMemoryModelKHR
5346|VulkanMemoryModelDeviceScopeKHR
5347|PhysicalStorageBufferAddressesEXT
5379|DemoteToHelperInvocationEXT
5381|RayTracingOpacityMicromapEXT
5426|CapabilityShader64BitIndexingEXT
5430|CooperativeMatrixReductionsNV
5432|CooperativeMatrixPerElementOperationsNV
6016|DotProductInputAllKHR
6017|DotProductInput4x8BitKHR
6018|DotProductInput4x8BitPackedKHR
6019|DotProductKHR`,
  BuiltIn: `4164|BuiltInWarpMaxIDARM
4416|SubgroupEqMaskKHR
4417|SubgroupGeMaskKHR
4418|SubgroupGtMaskKHR
4419|SubgroupLeMaskKHR
4420|SubgroupLtMaskKHR
5421|HitLLSSRadiiNV`,
  Decoration: `39|FP Rounding Mode
40|FP Fast Math Mode
41|Linkage Attributes
4216|DecorationSaturatedToLargestFloat8NormalConversionEXT
4487|DecorationWeightTextureQCOM
4488|DecorationBlockMatchTextureQCOM
4499|DecorationBlockMatchSamplerQCOM
5271|PerPrimitiveNV
5300|DecorationNonUniformEXT
5355|DecorationRestrictPointerEXT
5356|DecorationAliasedPointerEXT
5386|DecorationHitObjectShaderRecordBufferNV
5389|DecorationHitObjectShaderRecordBufferEXT
5440|DecorationCooperativeMatrixTransposeEXT
5634|DecorationHlslCounterBufferGOOGLE
5635|DecorationHlslSemanticGOOGLE`,
  ExecutionMode: `4421|SubgroupUniformControlFlow
5080|Bad
5082|Bad
5084|Bad
5269|OutputLinesNV
5270|OutputPrimitivesNV
5298|OutputTrianglesNV
6023|MaximallyReconverges`,
  StorageClass: `5349|PhysicalStorageBufferEXT`,
  MemoryModel: `3|VulkanKHR`,
  AddressingModel: `5348|PhysicalStorageBuffer64EXT`,
  MemoryAccess: `8|MakePointerAvailableKHR
16|MakePointerVisibleKHR
32|NonPrivatePointerKHR`,
  ImageOperands: `256|MakeTexelAvailableKHR
512|MakeTexelVisibleKHR
1024|NonPrivateTexelKHR
2048|VolatileTexelKHR`,
  GroupOperation: `6|PartitionedReduceNV
7|PartitionedInclusiveScanNV
8|PartitionedExclusiveScanNV`,
  CooperativeMatrixOperands: `1|ASignedComponentsKHR
2|BSignedComponentsKHR
4|CSignedComponentsKHR
8|ResultSignedComponentsKHR`,
  Op: `4450|SDotKHR
4451|UDotKHR
4452|SUDotKHR
4453|SDotAccSatKHR
4454|UDotAccSatKHR
4455|SUDotAccSatKHR
5267|HitObjectGetFrontFaceNV
5288|TypeCooperativeVectorNV
5293|CooperativeMatrixConvertNV
5296|GroupNonUniformPartitionNV
5310|HitObjectReorderExecuteEXT
5366|CooperativeMatrixReduceNV
5369|CooperativeMatrixPerElementOpNV
5380|DemoteToHelperInvocationEXT
5632|DecorateStringGOOGLE
5633|MemberDecorateStringGOOGLE`,
};

const spelling = (kind: string, value: number): string | undefined =>
  rowsOf(SPELLINGS[kind] ?? "").get(value);

export const listedOpcode = (opcode: number): string =>
  spelling("Op", opcode) ?? opcodeName(opcode) ?? "Bad";

export const listedEnumerant = (enumeration: number, value: number): string =>
  spelling(enumerationName(enumeration), value) ?? enumerantName(enumeration, value) ?? "Bad";

/** Each name is followed by a space. The vendors' loop controls are passed over. */
export function listedMask(enumeration: number, mask: number): string {
  const last = enumerationName(enumeration) === "LoopControl" ? LoopControl.PartialCount : Infinity;
  const bits = bitsOf(mask).filter((bit) => bit <= last);
  return bits.map((bit) => `${listedEnumerant(enumeration, bit)} `).join("");
}
