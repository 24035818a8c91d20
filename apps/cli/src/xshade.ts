import type { Toolchain } from "@x/compiler/internal";
import { runXshade } from "./glslang/command.js";
import { reportFailure, type Io } from "./io.js";

export async function dxc(args: readonly string[], toolchain: Toolchain, io: Io): Promise<number> {
  return (await import("./dxc/command.js")).runDxc(args, toolchain, io);
}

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
  if (args[0] === "format")
    return import("./format/command.js")
      .then(({ runFormat }) => runFormat(args.slice(1), io))
      .catch(fail);
  if (args[0] === "minify")
    return import("./minify/command.js")
      .then(({ runMinify }) => runMinify(args.slice(1), io))
      .catch(fail);
  if (args[0] === "dxc") return dxc(args.slice(1), toolchain, io);
  try {
    const status = runXshade(args, toolchain, io);
    return typeof status === "number" ? status : status.catch(fail);
  } catch (error) {
    return fail(error);
  }
}
