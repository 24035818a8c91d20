/** The command line of the comparison. */
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { compareFolder } from "./compare.js";
import { commandCompiler, MissingCompiler } from "./compilers.js";

const USAGE = `usage: compare FOLDER [--glslang PROGRAM] [-- FLAGS...]

Compiles every shader under FOLDER with glslang and with xshade, and compares the modules.
FLAGS go to both compilers; the default is -V.`;

function fail(message: string): number {
  console.error(message);
  return 2;
}

function readOptions(args: string[]): { folder: string; glslang: string } | null {
  try {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { glslang: { type: "string" } },
    });
    return positionals.length === 1
      ? { folder: positionals[0], glslang: values.glslang ?? "glslang" }
      : null;
  } catch {
    return null;
  }
}

async function main(args: string[]): Promise<number> {
  const split = args.indexOf("--");
  const flags = split < 0 ? ["-V"] : args.slice(split + 1);
  const options = readOptions(split < 0 ? args : args.slice(0, split));
  if (!options) return fail(USAGE);
  const { folder, glslang } = options;
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    return fail(`'${folder}' is not a folder`);

  const xshade = fileURLToPath(new URL("../bin/xshade.cjs", import.meta.resolve("@x/cli")));
  const [theirs, ours] = [[glslang], [process.execPath, xshade]].map((command) =>
    commandCompiler([...command, ...flags]),
  );
  try {
    return (await compareFolder(folder, theirs, ours, console.log)) ? 0 : 1;
  } catch (error) {
    if (!(error instanceof MissingCompiler)) throw error;
    return fail(`${error.message}: install glslang, or give its path with --glslang`);
  }
}

process.exitCode = await main(process.argv.slice(2));
