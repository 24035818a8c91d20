/** What the executables run. Everything here is arranged for a quick start. */
import { fstatSync } from "node:fs";
import type { Toolchain } from "@x/compiler/internal";
import { STANDARD_ERROR, STANDARD_OUTPUT, writeAll } from "../files/write.js";
import { CommandError, Exit, type Io, type Writer } from "../io.js";
import { dxc, xshade } from "../xshade.js";

interface Chunks {
  environments: typeof import("./environments.js");
  glsl: typeof import("./glsl.js");
  hlsl: typeof import("./hlsl.js");
  webgl: typeof import("./webgl.js");
  wgsl: typeof import("./wgsl.js");
  optimizer: typeof import("./optimizer.js");
}

type LoadChunk = <Name extends keyof Chunks>(name: Name) => Chunks[Name];

/** Most runs need one front end and one back end, and never load the rest. */
function lazyToolchain(load: LoadChunk): Toolchain {
  return {
    get glsl() {
      return load("glsl").glsl;
    },
    get webgl() {
      return load("webgl").webgl;
    },
    surround: (frontEnd) => load("environments").surround(frontEnd),
    get hlsl() {
      return load("hlsl").hlsl;
    },
    get wgsl() {
      return load("wgsl").emitWgsl;
    },
    get mergeModules() {
      return load("optimizer").mergeModules;
    },
    get optimizer() {
      return load("optimizer").optimizeModule;
    },
  };
}

/** Setting up `process.stdout` takes longer than compiling a small shader. */
function descriptorWriter(descriptor: number): Writer {
  let isTerminal: boolean | undefined;
  return {
    write: (text) => writeAll(descriptor, text),
    get isTTY() {
      return (isTerminal ??=
        fstatSync(descriptor).isCharacterDevice() &&
        process.getBuiltinModule("node:tty").isatty(descriptor));
    },
  };
}

async function worker(_args: readonly string[], toolchain: Toolchain): Promise<number> {
  (await import("../build/command.js")).runWorker(toolchain);
  return 0;
}

/** A fault of ours, or a message that could not be printed. A stack would show only bundled code. */
function lastWords(error: unknown): number {
  try {
    const text = error instanceof CommandError ? error.message : `internal error: ${String(error)}`;
    writeAll(STANDARD_ERROR, `xshade: Error: ${text}\n`);
  } catch {
    // The status still tells.
  }
  return Exit.usage;
}

async function glslc(args: readonly string[], toolchain: Toolchain, io: Io): Promise<number> {
  return (await import("../glslc/command.js")).runGlslc(args, toolchain, io);
}

const COMMANDS = { xshade, glslc, dxc, worker };

export function start(
  command: keyof typeof COMMANDS,
  args: readonly string[],
  load: LoadChunk,
): number | Promise<number> {
  const io: Io = {
    stdout: descriptorWriter(STANDARD_OUTPUT),
    stderr: descriptorWriter(STANDARD_ERROR),
  };
  try {
    const status = COMMANDS[command](args, lazyToolchain(load), io);
    return typeof status === "number" ? status : status.catch(lastWords);
  } catch (error) {
    return lastWords(error);
  }
}
