/** Runs a compiler that takes glslang's command line on one shader. */
import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export type Outcome =
  | { readonly spirv: Uint32Array }
  | { readonly spirv: null; readonly error: string };

export type Compiler = (file: string) => Promise<Outcome>;

/** The program is not there at all, so no shader can be compared. */
export class MissingCompiler extends Error {}

const TIME_LIMIT_MS = 60_000;

/** Resolves to the first error, or to null where the program succeeded. */
function run(program: string, args: readonly string[]): Promise<string | null> {
  return new Promise((resolve, reject) => {
    execFile(
      program,
      args,
      { timeout: TIME_LIMIT_MS, maxBuffer: 1 << 28 },
      (error, stdout, stderr) => {
        if (!error) return resolve(null);
        if (error.code === "ENOENT" || error.code === "EACCES") {
          return reject(new MissingCompiler(`cannot run '${program}'`));
        }
        const message = /^.*error.*$/im.exec(`${stdout}\n${stderr}`)?.[0].trim();
        resolve(message ?? `it ended with ${error.signal ?? `status ${error.code}`}`);
      },
    );
  });
}

async function readWords(file: string): Promise<Outcome> {
  const bytes = await readFile(file).catch(() => null);
  if (!bytes) return { spirv: null, error: "it wrote no module" };
  return { spirv: new Uint32Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 2) };
}

/** `command` is the program and the arguments that come before the shader's name. */
export function commandCompiler([program, ...args]: readonly string[]): Compiler {
  return async (file) => {
    const folder = await mkdtemp(join(tmpdir(), "xshade-compare-"));
    try {
      const output = join(folder, "module.spv");
      const error = await run(program, [...args, file, "-o", output]);
      return error === null ? await readWords(output) : { spirv: null, error };
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  };
}
