/** What a host program needs to know to use a module. It is plain data, and survives JSON. */

export type ScalarName = "bool" | `${"int" | "uint" | "float"}${number}`;

export type ReflectedType =
  | { kind: "scalar"; scalar: ScalarName }
  | { kind: "vector"; scalar: ScalarName; size: number }
  | { kind: "matrix"; scalar: ScalarName; columns: number; rows: number }
  /** `length` is null when the buffer's size decides it, or a specialization constant computes it. */
  | {
      kind: "array";
      element: ReflectedType;
      length: number | null;
      stride?: number;
      lengthId?: number;
    }
  | { kind: "struct"; name: string; members: ReflectedMember[] }
  | ReflectedImage
  /** A buffer reference, to the block of this name. */
  | { kind: "pointer"; name: string }
  | { kind: "opaque" };

export interface ReflectedImage {
  kind: "image";
  scalar: ScalarName;
  /** SPIR-V's names: "2D", "Cube", "Buffer", and for a format "Rgba8" or "Unknown". */
  dimension: string;
  format: string;
  arrayed: boolean;
  multisampled: boolean;
  depth: boolean;
}

export interface ReflectedMember {
  name: string;
  type: ReflectedType;
  /** In bytes. These are present in buffers, and absent in inputs and outputs. */
  offset?: number;
  size?: number;
  matrixStride?: number;
  rowMajor?: boolean;
  location?: number;
  builtIn?: string;
}

/** After Vulkan's `VkDescriptorType`. */
export type DescriptorType =
  | "sampler"
  | "combined-image-sampler"
  | "sampled-image"
  | "storage-image"
  | "uniform-texel-buffer"
  | "storage-texel-buffer"
  | "uniform-buffer"
  | "storage-buffer"
  | "input-attachment"
  | "acceleration-structure"
  | "tensor";

export interface ReflectedBlock {
  /** The instance's name, or the block's where there is none. */
  name: string;
  type: ReflectedType;
  /** Up to the end of the last member; an array without a length counts as empty. */
  size: number;
}

export interface ReflectedResource {
  name: string;
  set: number;
  binding: number;
  descriptorType: DescriptorType;
  /** The number of descriptors; null for an array without a length. */
  count: number | null;
  /** Of one descriptor. */
  type: ReflectedType;
  /** Of a buffer, as in `ReflectedBlock`. */
  size?: number;
  access?: "read" | "write" | "read-write";
  inputAttachmentIndex?: number;
}

export interface ReflectedVariable {
  name: string;
  type: ReflectedType;
  location?: number;
  component?: number;
  index?: number;
  builtIn?: string;
}

export interface ReflectedConstant {
  name: string;
  id: number;
  scalar: ScalarName;
  /** A 64-bit integer is given as decimal text. */
  default: boolean | number | string;
}

/** A Vulkan device feature. The first is the extension VK_KHR_relaxed_block_layout, or Vulkan 1.1. */
export type LayoutFeature =
  | "relaxedBlockLayout"
  | "uniformBufferStandardLayout"
  | "scalarBlockLayout"
  | "workgroupMemoryExplicitLayoutScalarBlockLayout";

export interface BlockLayout {
  /** The name of the block's type. */
  block: string;
  feature: LayoutFeature;
}

export interface Reflection extends ReflectedEntryPoint {
  /** Every entry point, with only the resources that it uses. */
  entryPoints: ReflectedEntryPoint[];
}

export interface ReflectedEntryPoint {
  /** Null for a module that is meant for later linking. */
  entryPoint: string | null;
  /** SPIR-V's execution model, such as "Vertex" or "GLCompute". */
  executionModel: string | null;
  /** By set, then binding. */
  resources: ReflectedResource[];
  pushConstants: ReflectedBlock[];
  /** The blocks whose offsets or strides need a feature of the device. */
  layoutFeatures: BlockLayout[];
  specializationConstants: ReflectedConstant[];
  /** OpenGL's loose uniforms. */
  uniforms: ReflectedVariable[];
  inputs: ReflectedVariable[];
  outputs: ReflectedVariable[];
  workgroupSize: [number, number, number] | null;
  /** For each dimension, the specialization constant that can change it. */
  workgroupSizeIds: [number | null, number | null, number | null] | null;
}
