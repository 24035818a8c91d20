import { type ResourceLimits, type Stage, type Unit } from "@x/intermediate";

/** The kinds of resource whose bindings can be shifted apart. */
export const RESOURCE_CLASSES = [
  "sampler",
  "texture",
  "combined-sampler",
  "image",
  "uniform-buffer",
  "storage-buffer",
  "unordered-access",
  "acceleration-structure",
] as const;
export type ResourceClass = (typeof RESOURCE_CLASSES)[number];

/** Adds `base` to the bindings of one class; the last shift that fits a resource counts. */
export interface BindingShift {
  readonly resource: ResourceClass;
  readonly base: number;
  readonly stage?: Stage;
  /** A shift for one descriptor set wins over a shift for all. */
  readonly set?: number;
}

export interface MappingOptions {
  /** Give a location to each input, output and loose uniform that has none. */
  autoMapLocations?: boolean;
  /** Give a binding to each resource that is used and has none. */
  autoMapBindings?: boolean;
  bindingShifts?: readonly BindingShift[];
  /** Class resources by HLSL's registers: t, s, u and b. */
  hlslRegisterClasses?: boolean;
  /** Count the bindings of each class on their own, as OpenGL does. */
  bindingsPerResourceType?: boolean;
  /** The descriptor set of resources that name none. */
  defaultSet?: number | Partial<Record<Stage, number>>;
  /** The first location for loose uniforms. */
  uniformLocationBase?: number;
  /** Locations for loose uniforms, by name. */
  uniformLocations?: ReadonlyMap<string, number>;
}

export interface LinkOptions extends MappingOptions {
  /** Keep functions that the entry point never calls. */
  keepUncalled?: boolean;
  /** In place of an entry point: the names of the functions to export for a SPIR-V linker. */
  exports?: readonly string[];
  /** Refuse a used input that the stage before does not declare. */
  validateInterfaces?: boolean;
  /** Let the stages of ESSL give one uniform two precisions. WebGL has a rule of its own for that. */
  ignorePrecision?: boolean;
  /** Make private the inputs that are never read, and the outputs that fed only those. */
  optimizeInterfaces?: boolean;
  limits?: Partial<ResourceLimits>;
  /** Work on the input itself, which saves a copy. It is then part of the result, or spoilt. */
  inPlace?: boolean;
  /**
   * For `-i`. Like glslang's, that text shows a merged stage while the code of each unit still
   * names the unit's own declarations, which no finished program does.
   */
  inspect?: (stage: Unit) => void;
}
