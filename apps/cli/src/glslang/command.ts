/** The `xshade` command. */
import { FOR_WGSL, WGSL_TARGET, type Toolchain } from "@x/compiler/internal";
import { findProjectFile } from "@x/project/find";
import { dirname } from "node:path";
import { defaultLimitsText, readLimits } from "../files/limits.js";
import { parseFlags } from "../flags/flag.js";
import { helpText } from "../flags/help.js";
import { CommandError, Exit, type Io } from "../io.js";
import { REFERENCE_VERSION, VERSION } from "../version.js";
import { FLAGS } from "./flags.js";
import { isSerialized, readInputs, type Input } from "./inputs.js";
import { runInputs } from "./run.js";
import { checkSettings, createSettings, type Settings } from "./settings.js";
import { warnIfNoValidator } from "./validate.js";

const USAGE = `Usage: xshade [option]... [file]...
       xshade build [PATTERN... --out-dir DIR] [option]...
       xshade dxc [DXC's option]... FILE
       xshade format [--check] FILE...
       xshade minify [option]... FILE...

A file's suffix gives its stage: .vert .tesc .tese .geom .frag .comp .mesh .task .rgen .rint
.rahit .rchit .rmiss .rcall, alone or before .glsl or .hlsl. A .xir file is a checked unit, and a
.conf file sets resource limits.`;

const LEAK_ROUNDS = 100;

const PRINTERS: Record<NonNullable<Settings["print"]>, () => string> = {
  help: () => helpText(USAGE, FLAGS),
  limits: defaultLimitsText,
  "bare-version": () => `${REFERENCE_VERSION}\n`,
  version: () =>
    `xshade ${VERSION}\nGlslang Version: ${REFERENCE_VERSION} (compatible)\n` +
    "ESSL Version: OpenGL ES GLSL 3.20\nGLSL Version: 4.60\nSPIR-V Version 0x00010600\n",
};

/** Takes `.conf` files out of the operands, and settles what depends on several flags. */
export function completeSettings(
  operands: readonly string[],
  settings: Settings,
  io: Io,
): string[] {
  const isLimits = (name: string): boolean => /\.conf$/i.test(name);
  for (const path of operands.filter(isLimits)) {
    const limits = readLimits(path, (message) => io.stderr.write(`WARNING: ${message}\n`));
    settings.options.limits = { ...settings.options.limits, ...limits };
  }
  if (settings.listModule || settings.wgsl || settings.options.webgl) settings.client ??= "vulkan";
  if (settings.wgsl && settings.client === "vulkan") settings.environment ??= WGSL_TARGET;
  if (settings.wgsl) Object.assign(settings.options, FOR_WGSL);
  checkSettings(settings);
  if (settings.validate) warnIfNoValidator(io);
  return operands.filter((name) => !isLimits(name));
}

function repeatForLeaks(
  inputs: readonly Input[],
  settings: Settings,
  toolchain: Toolchain,
  io: Io,
): void {
  const heap = (): string => `${Math.round(process.memoryUsage().heapUsed / 1024)} kB`;
  const before = heap();
  const nowhere = { write: () => {} };
  for (let i = 1; i < LEAK_ROUNDS; i++)
    runInputs(inputs, settings, toolchain, { stdout: nowhere, stderr: nowhere });
  io.stdout.write(`heap in use: ${before} after one run, ${heap()} after ${LEAK_ROUNDS}\n`);
}

/** `validate` cannot foresee every way in which an edited `.xir` file may break a later stage. */
function runGuarded(
  inputs: readonly Input[],
  settings: Settings,
  toolchain: Toolchain,
  io: Io,
): number {
  try {
    return runInputs(inputs, settings, toolchain, io);
  } catch (error) {
    const stored = inputs.map(({ name }) => name).filter(isSerialized);
    if (error instanceof CommandError || stored.length === 0) throw error;
    io.stderr.write(
      `ERROR: '${stored.join("' or '")}' holds a tree whose parts do not fit together\n`,
    );
    return Exit.compile;
  }
}

export function runXshade(
  args: readonly string[],
  toolchain: Toolchain,
  io: Io,
): number | Promise<number> {
  if (args.length === 0) {
    io.stdout.write(PRINTERS.help());
    return Exit.usage;
  }
  const settings = createSettings();
  const operands: string[] = [];
  parseFlags(args, FLAGS, settings, (word) => operands.push(word));
  if (settings.print) {
    io.stdout.write(PRINTERS[settings.print]());
    // As in glslang, only -v and -c go on to compile.
    if (settings.print === "help") return Exit.usage;
    if (operands.length === 0) return Exit.success;
  }
  const files = completeSettings(operands, settings, io);
  const run = (settingsOf: (file: string) => Settings): number => {
    const inputs = readInputs(files, settings, settingsOf);
    // The first file's settings hold for linking, and for what follows.
    const status = runGuarded(inputs, inputs[0].settings, toolchain, io);
    if (settings.repeatForLeaks) repeatForLeaks(inputs, inputs[0].settings, toolchain, io);
    return status;
  };
  const projectOf = (file: string): string | undefined =>
    settings.ignoresProject ? undefined : (settings.projectFile ?? findProjectFile(dirname(file)));
  const hasProject = (settings.stdin ? ["stdin"] : files).some(projectOf);
  if (!hasProject && !settings.options.environment) return run(() => settings);
  return import("../project.js").then(({ withProject }) =>
    run((file) => withProject(settings, projectOf(file), file)),
  );
}
