/** What the grammar says that an instruction or an enumerant needs, decoded on first use. */
import {
  CAPABILITY_ENUMERATION,
  ENUM_REQUIREMENTS,
  GLSL_STD_450_REQUIREMENTS,
  OPCODE_REQUIREMENTS,
} from "../generated/requirements.js";
import { rowOf, rowsOf } from "../table.js";

export interface Requirement {
  /** Any one will do. A capability has here those that it implies. */
  readonly capabilities: readonly number[];
  /** Any one stands in for the version. */
  readonly extensions: readonly string[];
  /** As in a module's header. Infinity where no version has it without an extension. */
  readonly version: number;
  readonly lastVersion: number;
}

const NO_VERSION = "9";
const VERSION_1_0 = 0x10000;

const items = (list: string | undefined): string[] => (list ? list.split(",") : []);
const versionOf = (minor: string): number =>
  minor === NO_VERSION ? Infinity : VERSION_1_0 | (Number(minor) << 8);

function decode(row: string | undefined): Requirement | null {
  if (row === undefined) return null;
  const [capabilities, extensions, first = "0", last = NO_VERSION] = row.split(";");
  return {
    capabilities: items(capabilities).map(Number),
    extensions: items(extensions).map((name) => `SPV_${name}`),
    version: versionOf(first),
    lastVersion: versionOf(last),
  };
}

export const opcodeRequirement = (opcode: number): Requirement | null =>
  decode(rowOf(OPCODE_REQUIREMENTS, opcode));

export const glslStd450Requirement = (instruction: number): Requirement | null =>
  decode(rowOf(GLSL_STD_450_REQUIREMENTS, instruction));

export const enumerantRequirement = (enumeration: number, value: number): Requirement | null =>
  decode(rowOf(ENUM_REQUIREMENTS[enumeration], value));

const capabilities = new Map<number, Requirement | null>();

export function capabilityRequirement(capability: number): Requirement | null {
  if (!capabilities.has(capability))
    capabilities.set(capability, enumerantRequirement(CAPABILITY_ENUMERATION, capability));
  return capabilities.get(capability) ?? null;
}

/** Adds a capability and all that it implies. */
export function addWithImplied(set: Set<number>, capability: number): Set<number> {
  if (set.has(capability)) return set;
  set.add(capability);
  for (const implied of capabilityRequirement(capability)?.capabilities ?? [])
    addWithImplied(set, implied);
  return set;
}

let demanded: Set<number> | undefined;

/** Whether some instruction or enumerant asks for the capability. Others guard rules about types. */
export function isDemanded(capability: number): boolean {
  if (!demanded) {
    const enumerants = ENUM_REQUIREMENTS.filter((_, i) => i !== CAPABILITY_ENUMERATION);
    const tables = [OPCODE_REQUIREMENTS, GLSL_STD_450_REQUIREMENTS, ...enumerants];
    const rows = new Set(tables.flatMap((table) => [...rowsOf(table).values()]));
    demanded = new Set([...rows].flatMap((row) => decode(row)!.capabilities));
  }
  return demanded.has(capability);
}

/** Only the text of an extension says which version it needs. */
const EXTENSION_VERSIONS: Readonly<Record<string, number | undefined>> = {
  SPV_KHR_vulkan_memory_model: 0x10300,
  SPV_QCOM_cooperative_matrix_conversion: 0x10300,
  SPV_EXT_mesh_shader: 0x10400,
  SPV_EXT_shader_invocation_reorder: 0x10400,
  SPV_KHR_opacity_micromap: 0x10400,
  SPV_KHR_workgroup_memory_explicit_layout: 0x10400,
  SPV_NV_cluster_acceleration_structure: 0x10400,
  SPV_NV_linear_swept_spheres: 0x10400,
  SPV_NV_shader_invocation_reorder: 0x10400,
  SPV_QCOM_image_processing: 0x10400,
  SPV_QCOM_image_processing2: 0x10400,
};

export const extensionVersion = (name: string): number => EXTENSION_VERSIONS[name] ?? VERSION_1_0;
