/** The checks that need outside tools: spirv-val and glslang. */
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export class MissingTool extends Error {}

const TARGET = ["--target-env", "vulkan1.2"];
const LAYOUT_RULES = [
  "--scalar-block-layout",
  "--workgroup-scalar-block-layout",
  "--allow-localsizeid",
];
/** The magic number, the version and the generator. */
const HEADER_BYTES = 12;

function runTool(program: string, args: readonly string[]): { ok: boolean; output: string } {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (error) throw new MissingTool(`cannot run '${program}': ${error.message}`);
  return { ok: status === 0, output: stdout + stderr };
}

/** Each module's first error, or null. One process takes a whole folder of them. */
export function validationErrors(
  modules: readonly Uint32Array[],
  scratch: string,
): (string | null)[] {
  const folder = join(scratch, "modules");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const [i, words] of modules.entries()) writeFileSync(join(folder, `${i}.spv`), words);
  const { output } = runTool("spirv-val", [...TARGET, ...LAYOUT_RULES, folder]);
  const errors: (string | null)[] = modules.map(() => null);
  for (const [, index, message] of output.matchAll(/^error: .*?(\d+)\.spv:\d*:? ?(.*)/gm)) {
    errors[Number(index)] ??= message;
  }
  return errors;
}

/** Null where glslang refuses the compute shader. */
export function referenceModule(source: string, scratch: string): Uint32Array | null {
  const [input, output] = [join(scratch, "reference.comp"), join(scratch, "reference.spv")];
  writeFileSync(input, source);
  if (!runTool("glslang", [...TARGET, input, "-o", output]).ok) return null;
  return new Uint32Array(new Uint8Array(readFileSync(output)).buffer);
}

export function sameModule(a: Uint32Array, b: Uint32Array): boolean {
  const code = (words: Uint32Array) =>
    Buffer.from(words.buffer, words.byteOffset, words.byteLength).subarray(HEADER_BYTES);
  return code(a).equals(code(b));
}
