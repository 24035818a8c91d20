/** Finds the cases, and judges each. */
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { main } from "@x/cli";
import { complaintOf } from "./dawn.mjs";

const SHADER =
  /\.(vert|tesc|tese|geom|frag|comp|mesh|task|rgen|rint|rahit|rchit|rmiss|rcall)(\.glsl|\.hlsl)?$/;

/** The flags of a list that ask for output which nothing here reads. */
const isDropped = (args, i) => ["-i", "-H", "-q", "-o"].includes(args[i]) || args[i - 1] === "-o";

/** A `.frag` goes with the `.vert` of its name, where `pairs` says so. */
export function casesInFolder(folder, flags, pairs) {
  const files = readdirSync(folder, { recursive: true })
    .filter((file) => SHADER.test(file))
    .sort((a, b) => a.localeCompare(b));
  const partnerOf = (file, from, to) =>
    pairs && files.find((other) => other !== file && other === file.replace(from, to));
  return files
    .filter((file) => !partnerOf(file, ".vert", ".frag"))
    .map((file) => ({
      id: file,
      folder,
      args: [...flags, ...[partnerOf(file, ".frag", ".vert") || []].flat(), file],
    }));
}

/** A list of command lines, `{ files, cases: [{ id, args }] }`. `files` is a folder beside the list's. */
export function casesInList(path, flags) {
  const { files, cases } = JSON.parse(readFileSync(path, "utf8"));
  const folder = resolve(dirname(path), "..", files);
  return cases
    .filter(({ expect }) => expect?.accept !== false)
    .map(({ id, args }) => ({
      id,
      folder,
      args: [...args.filter((flag, i) => !isDropped(args, i)), ...flags],
    }));
}

/** Runs the command in an empty folder, where it writes a file for each stage. */
async function translate({ folder, args }, scratch) {
  let log = "";
  const writer = { write: (text) => (log += text) };
  const files = args.map((arg) => (existsSync(join(folder, arg)) ? resolve(folder, arg) : arg));
  const before = process.cwd();
  process.chdir(scratch);
  try {
    const status = await main([...files, "--wgsl", "--reflect-json", "stages.json"], {
      stdout: writer,
      stderr: writer,
    });
    if (status !== 0) return { error: /ERROR: (?:.*?:\d+: )?(.*)/.exec(log)?.[1] ?? log };
    const stages = JSON.parse(readFileSync("stages.json", "utf8"));
    return {
      stages: stages.map((stage) => ({
        ...stage,
        code: readFileSync(`${stage.stage.slice(0, 4)}.wgsl`, "utf8"),
      })),
    };
  } finally {
    process.chdir(before);
  }
}

/** "passed", "lacking" (by WebGPU), "source" (refused before WGSL), or the faults "dawn" and "crash". */
export async function judge(item) {
  const scratch = mkdtempSync(join(tmpdir(), "dawn-sweep-"));
  try {
    const { error, stages } = await translate(item, scratch);
    if (error === undefined) {
      const complaint = await complaintOf(stages, stages[0].pipeline);
      return { verdict: complaint ? "dawn" : "passed", reason: complaint ?? "", stages };
    }
    const isLack = /^(WebGPU has no|WGSL allows|this needs a WebGPU device)/.test(error);
    return {
      verdict: isLack ? "lacking" : /internal error/i.test(error) ? "crash" : "source",
      reason: error,
    };
  } catch (error) {
    return { verdict: "crash", reason: error.stack };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
