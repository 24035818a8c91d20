// `xshade build`: a whole tree, the same tree unchanged, and the permutations of one shader.
import { execFile } from "node:child_process";
import { copyFileSync, mkdtempSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { compile } from "@x/compiler";
import { FOLDERS, lygiaHeaders, ownShader } from "./lygia.mjs";
import { comparison, interleave, timed, warmUp } from "./measure.mjs";
import { env, FLAGS, run, XSHADE } from "./processes.mjs";

const [TREE_SIZE, UNCHANGED_SIZE] = [700, 1000];

const MORE_FOLDERS = [
  "animation",
  "draw",
  "filter",
  "color/space",
  "color/blend",
  "color/dither",
  "color/tonemap",
  "color/composite",
];

const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);

/** The headers test and expand the first two. Only the shader itself reads the last. */
const PERMUTATIONS = {
  FBM_OCTAVES: upTo(5),
  WORLEY_JITTER: ["0.25", "0.5", "0.75", "1.0"],
  POINTS: upTo(20),
};

/** Into `folder`, which also holds the build's record: in an empty one, everything is compiled. */
function timeBuild(args, folder) {
  const places = ["--out-dir", join(folder, "out"), "--cache-dir", folder];
  return timed(() => run(process.execPath, [XSHADE, "build", ...args, ...places]));
}

const emptyFolder = (scratch) => mkdtempSync(join(scratch, "build-"));

/** The workload's files are repeated if there are too few. */
function createTree(shaders, size, scratch) {
  const folder = emptyFolder(scratch);
  const files = upTo(size).map((i) => {
    const { path } = shaders[i % shaders.length];
    const copy = join(folder, `${i}-${basename(path)}`);
    copyFileSync(path, copy);
    return copy;
  });
  return { args: [`${folder}/*`, ...FLAGS], files };
}

async function processPerFile(glslang, files) {
  const queue = [...files];
  const start = performance.now();
  async function work() {
    for (let file = queue.pop(); file; file = queue.pop()) {
      // A shader that glslang refuses has cost its time all the same.
      await promisify(execFile)(glslang, [...FLAGS, file, "-o", `${file}.spv`], { env }).catch(
        () => {},
      );
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return performance.now() - start;
}

export async function wholeTree({ name, shaders }, glslang, scratch) {
  const { args, files } = createTree(shaders, TREE_SIZE, scratch);
  const { ours } = await interleave({ ours: () => timeBuild(args, emptyFolder(scratch)) }, 3);
  const times = { ours, theirs: await processPerFile(glslang, files) };
  return comparison(`a tree of ${TREE_SIZE} files from ${name}`, "a glslang process a file", times);
}

export async function unchangedTree({ shaders }, scratch, rounds) {
  const { args } = createTree(shaders, UNCHANGED_SIZE, scratch);
  const folder = emptyFolder(scratch);
  const node = () => timed(() => run(process.execPath, ["-e", "0"]));
  const times = await interleave({ build: () => timeBuild(args, folder), node }, rounds, 2);
  const [build, start] = [times.build.toFixed(0), times.node.toFixed(0)];
  return `A build of ${UNCHANGED_SIZE} unchanged shaders: ${build} ms. Node's own start: ${start} ms`;
}

export async function permutations(scratch) {
  const folder = emptyFolder(scratch);
  const headers = lygiaHeaders("glsl", [...FOLDERS, ...MORE_FOLDERS]);
  const source = [
    "#version 450",
    "#extension GL_GOOGLE_include_directive : require",
    ...headers.map((_, i) => `#include "${i}.glsl"`),
    ownShader("lygia.frag"),
  ].join("\n");
  const project = { shaders: [{ files: "main.frag", permutations: PERMUTATIONS }] };
  headers.forEach((text, i) => writeFileSync(join(folder, `${i}.glsl`), text));
  writeFileSync(join(folder, "main.frag"), source);
  writeFileSync(join(folder, "xshade.json"), JSON.stringify(project));

  const all = Object.entries(PERMUTATIONS).reduce(
    (list, [name, values]) =>
      list.flatMap((defines) => values.map((value) => ({ ...defines, [name]: value }))),
    [{}],
  );
  const include = (file) => ({ file, text: headers[parseInt(file)] });
  const alone = (defines) => compile(source, { stage: "fragment", defines, include });
  warmUp(() => timed(() => alone(all[0])), 4000);
  const ours = () => timeBuild(["--project", join(folder, "xshade.json")], emptyFolder(scratch));
  const times = await interleave({ ours, theirs: () => timed(() => all.forEach(alone)) }, 3);
  const size = (headers.join("").length / 1000).toFixed(0);
  const work = `a build of ${all.length} permutations, ${size} kB of headers`;
  return comparison(work, "as many warm calls of compile", times);
}
