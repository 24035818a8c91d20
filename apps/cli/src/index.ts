import { FULL_TOOLCHAIN } from "@x/compiler/internal";
import { runXshade } from "./glslang/command.js";
import { reportFailure, type Io } from "./io.js";

export type { Io, Writer } from "./io.js";

/** The `xshade` command as a function. Paths resolve against the current folder at the call. */
export function main(args: string[], io: Io): number | Promise<number> {
  try {
    return runXshade(args, FULL_TOOLCHAIN, io);
  } catch (error) {
    return reportFailure(error, "xshade: Error:", io);
  }
}
