import type { ResourceLimits, Stage } from "@x/intermediate";

/** The options that the checkers of both languages take. */
export interface CheckOptions {
  /** Needed when the tree was parsed without one. */
  stage?: Stage;
  /** The name that the module exports. The default is "main". */
  entryPoint?: string;
  /** The function of the source that becomes the entry point, where it has another name. */
  sourceEntryPoint?: string;
  limits?: Partial<ResourceLimits>;
  /** Keep declarations and scopes in the tree, as debug information and WGSL need them. */
  declarations?: boolean;
  /** Inputs, outputs and uniforms may lack a location, because the linker will assign one. */
  autoMapLocations?: boolean;
  /** Resources may lack a binding, because the linker will assign one. */
  autoMapBindings?: boolean;
  /** Lay out blocks by HLSL's packing rules. */
  hlslOffsets?: boolean;
  /** Negate `position.y` as the last vertex stage writes it. */
  invertY?: boolean;
  /** Drop separate samplers, and make each texture a combined one. */
  autoSampledTextures?: boolean;
  /** The unit will not be linked: every function is exported and bodies may be missing. */
  noLink?: boolean;
}
