import type { CheckOptions } from "@x/semantics";

export type BlockStorage = "uniform" | "buffer" | "push_constant";

export interface GlslCheckOptions extends CheckOptions {
  /** Some errors, such as a missing `#extension` line, become warnings. */
  relaxedErrors?: boolean;
  /** Allow any 32-bit `set` and `binding`. */
  relaxSetBindingLimits?: boolean;
  /** Under relaxed Vulkan rules: the block that gathers loose uniforms. */
  defaultUniformBlock?: { name: string; set: number; binding: number };
  /** Under relaxed Vulkan rules: the blocks that gather atomic counters, one for each binding. */
  atomicCounterBlock?: { name: string; set: number };
  /** Under relaxed Vulkan rules: another storage for the blocks with these names. */
  blockStorage?: Record<string, BlockStorage>;
}
