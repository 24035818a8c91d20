// Sizes and times of minifiers. Each keeps the names that a host sees, and renames the rest.
import { gzipSync } from "node:zlib";
import { minifyProgram } from "@x/compiler";
import glslx from "glslx";
import { minify } from "shaderkit";
import { spglslAngleCompile } from "spglsl";
import { interleave, WARM_UP_MS } from "./measure.mjs";
import { threePairs } from "./three-programs.mjs";
import { transitions } from "./transitions.mjs";

const STAGES = ["vertex", "fragment"];
const ROUNDS = Number(process.argv[2] ?? 9);

async function spglsl(program, stage) {
  const { valid, output } = await spglslAngleCompile({
    language: stage === "vertex" ? "Vertex" : "Fragment",
    mainSourceCode: program[stage],
    compileMode: "Optimize",
    minify: true,
    mangle: true,
  });
  return valid ? output : null;
}

function viaGlslx(source) {
  const { output } = glslx.compile(source, { renaming: "internal-only" });
  return output && JSON.parse(output).shaders[0].contents;
}

/** Each gives a text for each stage, or null where it refuses the shader. */
const MINIFIERS = {
  xshade(program) {
    const shaders = STAGES.map((stage) => ({ source: program[stage], stage }));
    const { ok, sources } = minifyProgram(shaders, { webgl: true });
    return ok ? sources : [null];
  },
  spglsl: async (program) => [await spglsl(program, "vertex"), await spglsl(program, "fragment")],
  shaderkit: (program) => STAGES.map((stage) => minify(program[stage], { mangle: true })),
  glslx: (program) => STAGES.map((stage) => viaGlslx(program[stage])),
};

async function attempt(name, program) {
  try {
    const texts = await MINIFIERS[name](program);
    return texts.includes(null) ? null : texts.join("\n");
  } catch {
    return null;
  }
}

const total = (texts, size) => texts.reduce((sum, text) => sum + size(text), 0);

/** One rival and ours, on the programs that both accept. */
async function compare(work, all, rival) {
  const programs = [];
  const texts = { xshade: [], [rival]: [] };
  for (const program of all) {
    const [ours, theirs] = [await attempt("xshade", program), await attempt(rival, program)];
    if (ours === null) throw new Error(`${program.name} was refused`);
    if (theirs === null) continue;
    programs.push(program);
    texts.xshade.push(ours);
    texts[rival].push(theirs);
  }
  const row = { work, rival, programs: `${programs.length} of ${all.length}` };
  if (programs.length === 0) return row;
  const run = (name) => async () => {
    const start = performance.now();
    for (const program of programs) await MINIFIERS[name](program);
    return performance.now() - start;
  };
  const contenders = { xshade: run("xshade"), [rival]: run(rival) };
  for (const round of Object.values(contenders))
    for (let spent = 0; spent < WARM_UP_MS;) spent += await round();
  const times = await interleave(contenders, ROUNDS, 1);
  const both = (figure) => `${figure("xshade")} / ${figure(rival)}`;
  return {
    ...row,
    bytes: both((name) => total(texts[name], (text) => text.length)),
    "gzipped singly": both((name) => total(texts[name], (text) => gzipSync(text).length)),
    "gzipped together": both((name) => gzipSync(texts[name].join("\n")).length),
    ms: both((name) => times[name].toFixed(1)),
  };
}

console.log("Each figure is ours / the rival's.");
for (const [work, programs] of Object.entries({
  "gl-transitions": transitions(),
  "three.js": threePairs(),
}))
  for (const rival of ["spglsl", "shaderkit", "glslx"])
    console.log(await compare(work, programs, rival));
