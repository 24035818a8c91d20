/** The limits of WGSL, as Dawn has them, and those of a device that asked for no more. */
import type { Position } from "@x/diagnostics";

const WGSL_LIMITS = {
  nesting: [126, "levels of nested statements, of which a block takes two"],
  parameters: [255, "parameters of a function"],
  members: [16383, "members of a structure"],

  caseLabels: [16383, "labels in a switch"],
  constructorArguments: [32767, "elements in an array's constructor"],
  variableBytes: [65536, "bytes in a variable outside a buffer"],
} as const;

export const DEFAULT_LIMITS = {
  maxBindGroups: 4,
  maxBindingsPerBindGroup: 1000,
  maxSampledTexturesPerShaderStage: 16,
  maxSamplersPerShaderStage: 16,
  maxStorageBuffersPerShaderStage: 8,
  maxStorageTexturesPerShaderStage: 4,
  maxUniformBuffersPerShaderStage: 12,
  maxUniformBufferBindingSize: 65536,
  maxStorageBufferBindingSize: 134217728,
  maxVertexAttributes: 16,
  maxInterStageShaderVariables: 16,
  maxColorAttachments: 8,
  maxComputeWorkgroupStorageSize: 16384,
  maxComputeInvocationsPerWorkgroup: 256,
  maxComputeWorkgroupSizeX: 256,
  maxComputeWorkgroupSizeY: 256,
  maxComputeWorkgroupSizeZ: 64,
};

export type DeviceLimit = keyof typeof DEFAULT_LIMITS;
export type DeviceLimits = Partial<Record<DeviceLimit, number>>;

export class OverLimit extends Error {
  readonly at: Position;

  constructor(message: string, at: Position) {
    super(message);
    this.at = at;
  }
}

export function checkLimit(name: keyof typeof WGSL_LIMITS, count: number, at: Position): void {
  const [max, counts] = WGSL_LIMITS[name];
  if (count > max) throw new OverLimit(`WGSL allows at most ${max} ${counts}`, at);
}
