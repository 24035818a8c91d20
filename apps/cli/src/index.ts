import { FULL_TOOLCHAIN } from "@x/compiler/internal";
import { runGlslc } from "./glslc/command.js";
import type { Io } from "./io.js";
import { xshade } from "./xshade.js";

export type { Io, Writer } from "./io.js";

/** The `xshade` command as a function. Paths resolve against the current folder at the call. */
export function main(args: string[], io: Io): number | Promise<number> {
  return xshade(args, FULL_TOOLCHAIN, io);
}

/** The `xshade-glslc` command as a function. */
export function glslcMain(args: string[], io: Io): number {
  return runGlslc(args, FULL_TOOLCHAIN, io);
}
