/** `xshade build`: a whole tree of shaders in one process. */
import type { Toolchain } from "@x/compiler/internal";
import { helpText } from "../flags/help.js";
import { Exit, type Io } from "../io.js";
import { runBatch } from "./batch.js";
import { findJobs } from "./jobs.js";
import { BUILD_FLAGS, parseBuildSettings } from "./settings.js";

export { runWorker } from "./threads.js";

const USAGE = `Usage: xshade build PATTERN... --out-dir DIR [option]...

Compiles each shader that a pattern matches, for Vulkan unless told otherwise. A pattern that
starts with ! excludes files. The options of xshade apply to every shader.`;

export async function runBuild(
  args: readonly string[],
  toolchain: Toolchain,
  io: Io,
): Promise<number> {
  const settings = parseBuildSettings(args, io);
  if (settings.print) {
    io.stdout.write(helpText(USAGE, [BUILD_FLAGS]));
    return Exit.success;
  }
  if (settings.watch) return (await import("./watch.js")).watchTree(settings, toolchain, io);
  const outcomes = await runBatch(findJobs(settings), settings, toolchain, io);
  return outcomes.every(({ ok }) => ok) ? Exit.success : Exit.compile;
}
