import type { CheckOptions } from "@x/semantics";

export interface HlslCheckOptions extends CheckOptions, DxcOptions {
  /** Make each element of an array of textures or samplers a variable of its own. */
  flattenUniformArrays?: boolean;
  /** Give a fragment shader `SV_Position.w` as Direct3D does: the reciprocal of Vulkan's. */
  dxPositionW?: boolean;
  /** Record semantics and counter buffers in the module (SPV_GOOGLE_hlsl_functionality1). */
  hlslFunctionality1?: boolean;
  /** Sets and bindings that replace those of registers, by the register's name: `t0`. */
  registerBindings?: ReadonlyMap<string, { set: number; binding: number }>;
  /** Leave the format of storage images unknown, instead of taking it from their texel type. */
  noStorageFormat?: boolean;
  /** With `hlslVersion`: how buffers are laid out. The default is DXC's relaxed GL layout. */
  bufferLayout?: "dx" | "gl" | "scalar";
  /** With `hlslVersion`: matrices in byte-address buffers are stored row by row. */
  legacyMatrixOrder?: boolean;
  /** How matrices are stored where the source does not say. The default is "column". */
  matrixPacking?: "row" | "column";
  /** Treat all floating-point arithmetic as `precise`. */
  ieeeStrict?: boolean;
}

export type RegisterType = "b" | "t" | "s" | "u";

export interface Descriptor {
  readonly binding: number;
  readonly set: number;
}

/** Adds `shift` to the registers of one type, in one space or, without one, in all. */
export interface RegisterShift {
  readonly type: RegisterType;
  readonly shift: number;
  readonly space?: number;
}

/** The descriptor of one register, such as "t5", in one space. */
export interface RegisterMapping extends Descriptor {
  readonly register: string;
  readonly space: number;
}

/** What DXC's flags ask of the checker. They are meant for DXC's dialect. */
export interface DxcOptions {
  /** Refuse what DXC refuses, even where a module could be made: a missing semantic, for one. */
  strict?: boolean;
  /** `-fvk-b-shift` and its kin. The last shift for a space counts, or else the last for all. */
  registerShifts?: readonly RegisterShift[];
  /** `-fvk-auto-shift-bindings`: resources without a register are shifted too. */
  autoShiftBindings?: boolean;
  /** `-fvk-bind-register`: every resource needs an entry, and `vk::binding` does not count. */
  registerMap?: readonly RegisterMapping[];
  /** `-auto-binding-space`: the space, or set, of what names none. */
  autoBindingSpace?: number;
  /** `-fvk-bind-globals`: the descriptor of `$Globals`. */
  globalsBinding?: Descriptor;
  /** `-fvk-bind-resource-heap`. */
  resourceHeapBinding?: Descriptor;
  /** `-fvk-bind-sampler-heap`. */
  samplerHeapBinding?: Descriptor;
  /** `-fvk-bind-counter-heap`. */
  counterHeapBinding?: Descriptor;
  /** An array takes a binding for each element. With `flattenUniformArrays`, each is a variable. */
  bindingPerElement?: boolean;
  /** `-fvk-stage-io-order`: locations follow the declarations, or the semantics' names. */
  stageIoOrder?: "decl" | "alpha";
  /** `-fvk-support-nonzero-base-instance`: `SV_InstanceID` counts from 0, as in Direct3D. */
  nonzeroBaseInstance?: boolean;
  /** `-fvk-support-nonzero-base-vertex`: `SV_VertexID` leaves out the draw's base vertex. */
  nonzeroBaseVertex?: boolean;
  /** `-fspv-reflect`: record each resource's HLSL type, with SPV_GOOGLE_user_type. */
  userTypes?: boolean;
  /** `-ffinite-math-only`: `min`, `max` and `clamp` need not prefer a number to a NaN. */
  finiteMath?: boolean;
  /** `-Gec`: a shader may assign to a uniform, and Direct3D 9's semantics are system values. */
  backwardCompatible?: boolean;
  /** `-fspv-use-vulkan-memory-model`. */
  vulkanMemoryModel?: boolean;
  /** `-fspv-enable-maximal-reconvergence`. */
  maximalReconvergence?: boolean;
  /** `-fspv-extension`: the SPIR-V extensions that the module may use; "KHR" is all of Khronos's. */
  allowedExtensions?: readonly string[];
  /** With either, the module also has the functions that the entry point does not call. */
  keepUncalled?: boolean;
  noLink?: boolean;
}
