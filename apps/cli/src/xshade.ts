import type { Toolchain } from "@x/compiler/internal";
import { runXshade } from "./glslang/command.js";
import { reportFailure, type Io } from "./io.js";

export function xshade(
  args: readonly string[],
  toolchain: Toolchain,
  io: Io,
): number | Promise<number> {
  const fail = (error: unknown): number => reportFailure(error, "xshade: Error:", io);
  if (args[0] === "build") {
    return import("./build/command.js")
      .then(({ runBuild }) => runBuild(args.slice(1), toolchain, io))
      .catch(fail);
  }
  try {
    return runXshade(args, toolchain, io);
  } catch (error) {
    return fail(error);
  }
}
