/** Runs one shader through both compilers, with the listing, and through the validator. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { main } from "@x/cli";
import { MissingCompiler } from "../compilers.js";

export interface Run {
  readonly spirv: Uint32Array | null;
  /** The listing of `-H`. */
  readonly listing: string[];
  /** The first error of each line. One without a line is under 0. */
  readonly errors: ReadonlyMap<number, string>;
  readonly exception?: string;
}

const VALIDATOR_FLAGS = [
  "--scalar-block-layout",
  "--workgroup-scalar-block-layout",
  "--allow-localsizeid",
];

function collect(text: string, succeeded: boolean, output: string): Run {
  const errors = new Map<number, string>();
  for (const [, line = 0, message] of text.matchAll(/^ERROR: (?:\S+:(\d+):)?(.*)/gm)) {
    if (!errors.has(Number(line)) && !/compilation (errors|terminated)/.test(message))
      errors.set(Number(line), message.trim());
  }
  const bytes = succeeded && existsSync(output) ? new Uint8Array(readFileSync(output)) : null;
  rmSync(output, { force: true });
  const lines = text.slice(text.indexOf("// Id's")).split("\n");
  const listing = lines
    .map((line) => line.trimEnd())
    .filter((line) => line && !/^warning/i.test(line));
  return { spirv: bytes && new Uint32Array(bytes.buffer), listing, errors };
}

function argumentsFor(file: string, flags: readonly string[]): string[] {
  return [...flags, "-H", "-C", "--aml", "--amb", file, "-o", `${file}.spv`];
}

function spawn(program: string, args: readonly string[], input?: Uint32Array) {
  const result = spawnSync(program, args, { encoding: "utf8", maxBuffer: 1 << 28, input });
  if (result.error && !result.pid) throw new MissingCompiler(`cannot run '${program}'`);
  return result;
}

export function runReference(glslang: string, file: string, flags: readonly string[]): Run {
  const { status, stdout } = spawn(glslang, argumentsFor(file, flags));
  return collect(stdout, status === 0, `${file}.spv`);
}

export function runOurs(file: string, flags: readonly string[]): Run {
  let text = "";
  const writer = { write: (part: string | Uint8Array) => void (text += String(part)) };
  try {
    const status = main(argumentsFor(file, flags), { stdout: writer, stderr: writer });
    return collect(text, status === 0, `${file}.spv`);
  } catch (error) {
    return { spirv: null, listing: [], errors: new Map(), exception: String(error) };
  }
}

/** Null for a valid module. */
export function validationError(spirv: Uint32Array, environment: string): string | null {
  const { status, stderr } = spawn(
    "spirv-val",
    ["--target-env", environment, ...VALIDATOR_FLAGS, "-"],
    spirv,
  );
  return status === 0 ? null : stderr.split("\n")[0];
}
