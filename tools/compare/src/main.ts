/** The command line of the comparison. */
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { compareFolder } from "./compare.js";
import { commandCompiler, MissingCompiler } from "./compilers.js";
import { compareRows } from "./rows/rows.js";

const USAGE = `usage: compare FOLDER [--glslang PROGRAM] [-- FLAGS...]
       compare --rows [--only REGEX] [--count N] [--seed N] [--save FOLDER] [--glslang PROGRAM]

Compiles every shader under FOLDER with glslang and with xshade, and compares the modules.
FLAGS go to both compilers; the default is -V.
With --rows it writes the shaders itself, from the rows of xshade's tables.`;

function fail(message: string): number {
  console.error(message);
  return 2;
}

function readOptions(args: string[]) {
  const text = { type: "string" } as const;
  const options = {
    glslang: text,
    rows: { type: "boolean" },
    only: text,
    count: text,
    seed: text,
    save: text,
  } as const;
  try {
    const { values, positionals } = parseArgs({ args, allowPositionals: true, options });
    if (positionals.length !== (values.rows ? 0 : 1)) return null;
    return {
      folder: positionals.at(0),
      glslang: values.glslang ?? "glslang",
      constructs: fileURLToPath(new URL("../probes", import.meta.url)),
      only: new RegExp(values.only ?? ""),
      count: Number(values.count ?? 0),
      seed: Number(values.seed ?? 0),
      save: values.save,
    };
  } catch {
    return null;
  }
}

function compareFiles(folder: string, glslang: string, flags: string[]): Promise<boolean> {
  const xshade = fileURLToPath(new URL("../bin/xshade.cjs", import.meta.resolve("@x/cli")));
  const [theirs, ours] = [[glslang], [process.execPath, xshade]].map((command) =>
    commandCompiler([...command, ...flags]),
  );
  return compareFolder(folder, theirs, ours, console.log);
}

async function main(args: string[]): Promise<number> {
  const split = args.indexOf("--");
  const flags = split < 0 ? ["-V"] : args.slice(split + 1);
  const options = readOptions(split < 0 ? args : args.slice(0, split));
  if (!options) return fail(USAGE);
  const { folder, glslang } = options;
  if (folder && !statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    return fail(`'${folder}' is not a folder`);
  try {
    const agree = folder
      ? await compareFiles(folder, glslang, flags)
      : compareRows(options, console.log);
    return agree ? 0 : 1;
  } catch (error) {
    if (!(error instanceof MissingCompiler)) throw error;
    return fail(`${error.message}: install glslang, or give its path with --glslang`);
  }
}

process.exitCode = await main(process.argv.slice(2));
