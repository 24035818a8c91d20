/** Where a feature exists, as columns of a table row. */
import type { Stage } from "@x/intermediate";
import type { Extension } from "./extensions.js";

/** A version that no shader has. */
export const NEVER = Infinity;

export type Api = "vulkan" | "spirv" | "notVulkan" | "notSpirv";

/** A row with none of `desktop`, `es` and `extensions` holds in every version. */
export interface Availability {
  /** The first version that has it without an extension. */
  readonly desktop?: number;
  readonly es?: number;
  /** The first version that no longer has it. The compatibility profile keeps everything. */
  readonly desktopEnd?: number;
  readonly esEnd?: number;
  /** Any one of these gives it to a version that lacks it. */
  readonly extensions?: readonly Extension[];
  /** The first version in which the extensions work: any by default, none if `NEVER`. */
  readonly desktopFloor?: number;
  readonly esFloor?: number;
  readonly stages?: readonly Stage[];
  readonly api?: Api;
}
