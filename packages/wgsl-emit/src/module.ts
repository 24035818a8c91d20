/** What the emitter returns. Descriptors are plain data in WebGPU's own form. */
import type { Stage } from "@x/intermediate";
import type { DeviceLimits } from "./limits.js";

/** The part of a `GPUBindGroupLayoutEntry` that says what is bound. It has one of these. */
export interface WgslBindingLayout {
  readonly buffer?: {
    readonly type: "uniform" | "storage" | "read-only-storage";
    readonly minBindingSize: number;
  };
  readonly sampler?: { readonly type: "filtering" | "non-filtering" | "comparison" };
  readonly texture?: {
    readonly sampleType: "float" | "unfilterable-float" | "depth" | "sint" | "uint";
    readonly viewDimension: WgslViewDimension;
    readonly multisampled: boolean;
  };
  readonly storageTexture?: {
    readonly access: "write-only" | "read-only" | "read-write";
    readonly format: string;
    readonly viewDimension: WgslViewDimension;
  };
}

export type WgslViewDimension = "1d" | "2d" | "2d-array" | "cube" | "cube-array" | "3d";

/** What WebGPU lacks, and a binding stands in for. docs/webgpu.md says what the host does for each. */
export type WgslEmulation =
  | "push-constants"
  | "texel-buffer"
  | "1d-texture"
  | "cube-faces"
  | "input-attachment"
  | "single-level"
  | "nearest-sampling";

export interface WgslBinding {
  /** The source's name, with indexes for an element of an array. */
  readonly name: string;
  readonly wgslName: string;
  readonly group: number;
  readonly binding: number;
  readonly kind:
    | "uniform"
    | "storage"
    | "read-only-storage"
    | "texture"
    | "depth-texture"
    | "storage-texture"
    | "sampler"
    | "comparison-sampler";
  /** As in the declaration, such as `texture_2d<f32>`. */
  readonly type: string;
  readonly layout: WgslBindingLayout;
  readonly emulates: WgslEmulation[];
  /** With "nearest-sampling": the key of the override that stands for the sampler's address mode. */
  addressMode?: string;
}

export interface WgslLocation {
  /** The source's name, with the path to a member, element or column. */
  readonly name: string;
  readonly location: number;
  readonly type: string;
  readonly components: number;
  /** Of a vertex shader's input: the `GPUVertexFormat` that has just its type. */
  readonly format?: string;
}

export interface WgslOverride {
  readonly name: string;
  /** What to set in a stage's `constants`: the source's id, or else the name in WGSL. */
  readonly key: string;
  readonly type: string;
  readonly default: number;
}

export interface WgslSourceMap {
  readonly version: 3;
  readonly sources: string[];
  readonly names: string[];
  readonly mappings: string;
}

export interface WgslModule {
  readonly stage: Stage;
  readonly entryPoint: string;
  readonly code: string;
  /** The resources that the stage uses. A combined sampler has two entries of one name. */
  readonly bindings: WgslBinding[];
  readonly inputs: WgslLocation[];
  readonly outputs: WgslLocation[];
  readonly overrides: WgslOverride[];
  /** The `GPUFeatureName`s that the device must have. */
  readonly features: string[];
  /** What must be in `navigator.gpu.wgslLanguageFeatures`. */
  readonly languageFeatures: string[];
  /** The limits that must be above their defaults. */
  readonly limits: DeviceLimits;
  readonly sourceMap: WgslSourceMap;
}

/** What the modules of a program need together. */
export interface WgslPipeline {
  /** A `GPUDeviceDescriptor`. */
  readonly device: { readonly requiredFeatures: string[]; readonly requiredLimits: DeviceLimits };
  /** A `GPUBindGroupLayoutDescriptor` for each group, from 0 on. */
  readonly bindGroupLayouts: {
    readonly entries: (WgslBindingLayout & {
      readonly binding: number;
      readonly visibility: number;
    })[];
  }[];
  /** A `GPUVertexBufferLayout` with all attributes side by side, in order of location. Null if there is none. */
  readonly vertexBuffer: {
    readonly arrayStride: number;
    readonly stepMode: "vertex" | "instance";
    readonly attributes: {
      readonly shaderLocation: number;
      readonly offset: number;
      readonly format: string;
    }[];
  } | null;
  /** What the `GPUPrimitiveState` must have: a strip for points that are drawn as quads, and the winding. */
  readonly primitive: { readonly topology?: "triangle-strip"; readonly frontFace: "ccw" | "cw" };
}
