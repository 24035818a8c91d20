/** `xshade build`: a whole tree of shaders in one process. */
import type { Toolchain } from "@x/compiler/internal";
import { helpText } from "../flags/help.js";
import { Exit, type Io } from "../io.js";
import { build } from "./build.js";
import { logOf, progressOf, statusOf, summaryOf } from "./report.js";
import { BUILD_FLAGS, parseBuildSettings } from "./settings.js";
import { watch } from "./watch.js";

export { runWorker } from "./threads.js";

const USAGE = `Usage: xshade build [option]...                          what xshade.json lists
       xshade build PATTERN... --out-dir DIR [option]... files, folders and globs
       xshade build FILE.cfg --out-dir DIR [option]...   what ShaderMake's file lists

Compiles the shaders that changed since the last build, for Vulkan unless told otherwise. A pattern
that starts with ! excludes files. The options of xshade apply to every shader.`;

export async function runBuild(
  args: readonly string[],
  toolchain: Toolchain,
  io: Io,
): Promise<number> {
  const start = Date.now();
  const settings = parseBuildSettings(args, io);
  if (settings.print) {
    io.stdout.write(helpText(USAGE, [BUILD_FLAGS]));
    return Exit.success;
  }
  if (settings.watch) return watch(args, toolchain, io);
  const result = await build(settings, toolchain, new Map(), progressOf(settings, io));
  io.stderr.write(logOf(result, settings, io.stderr.isTTY));
  if (!settings.quiet) io.stdout.write(summaryOf(result, Date.now() - start));
  return statusOf(result);
}
