import type { CheckOptions } from "@x/semantics";

export interface HlslCheckOptions extends CheckOptions {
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
