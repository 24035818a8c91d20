// Compiles in a running process. Every compile starts from the text; nothing is remembered.
import { createRequire } from "node:module";
import { parse as shaderfrogParse } from "@shaderfrog/glsl-parser/index.js";
import { compile } from "@x/compiler";
import { parse, preprocess } from "@x/glsl-parser";
import { comparison, interleave, timed, warmUp } from "./measure.mjs";
import { startHelper } from "./native.mjs";

/** A round is at least this much source, so that tiny workloads can be timed. */
const ROUND_BYTES = 100_000;

/** And this many compiles, so that it has its share of garbage collection. */
const ROUND_COMPILES = 10;

/** @shaderfrog/glsl-parser is too slow to be given more. */
const PARSER_BYTES = 40_000;

const sizeOf = (shaders) => shaders.reduce((sum, { text }) => sum + text.length, 0);

function repeated(shaders) {
  const length = Math.ceil(
    Math.max(ROUND_BYTES / sizeOf(shaders), ROUND_COMPILES / shaders.length),
  );
  return Array.from({ length }, () => shaders).flat();
}

function title(name, shaders) {
  return `${name} (${shaders.length} × ${(sizeOf(shaders) / shaders.length / 1000).toFixed(1)} kB)`;
}

function compileAll(shaders) {
  return timed(() => shaders.forEach(({ text, options }) => compile(text, options)));
}

function succeeds(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

export function acceptedByUs({ name, shaders }) {
  return { name, shaders: shaders.filter(({ text, options }) => compile(text, options).ok) };
}

/** Where glslang accepts none of the shaders, ours are timed alone. */
export async function againstNative({ name, shaders }, helperPath, rounds) {
  const helper = await startHelper(helperPath, shaders);
  const common = shaders.filter((shader) => helper.accepts(shader));
  const chosen = common.length > 0 ? common : shaders;
  const round = repeated(chosen);
  warmUp(() => compileAll(round));
  const contenders = { ours: () => compileAll(round) };
  if (common.length > 0) contenders.theirs = () => helper.time(round);
  const times = await interleave(contenders, rounds, 1);
  helper.stop();
  return [comparison(`warm, ${title(name, chosen)}`, "native glslang", times, round.length)];
}

/** That build stops working after some errors, and is then loaded again. */
function acceptedByWebAssembly(shaders, load) {
  let glslang = load();
  const accepts = (text, stage) => succeeds(() => glslang.compileGLSL(text, stage, false, "1.3"));
  return shaders.filter(({ text, options, kind }) => {
    if (kind !== "glsl" || !["vertex", "fragment", "compute"].includes(options.stage)) return false;
    if (accepts(text, options.stage)) return true;
    if (!accepts("#version 450\nvoid main() {}", "vertex")) glslang = load();
    return false;
  });
}

export async function againstWebAssembly({ name, shaders }, rounds) {
  const create = createRequire(import.meta.url)("@webgpu/glslang");
  const load = () => create({ print() {}, printErr() {} });
  const common = acceptedByWebAssembly(shaders, load);
  if (common.length === 0) return [];
  const [round, glslang] = [repeated(common), load()];
  warmUp(() => compileAll(round));
  const theirs = () =>
    timed(() =>
      round.forEach(({ text, options }) => glslang.compileGLSL(text, options.stage, false, "1.3")),
    );
  const times = await interleave({ ours: () => compileAll(round), theirs }, rounds, 2);
  return [comparison(`warm, ${title(name, common)}`, "@webgpu/glslang", times, round.length)];
}

/** Both parsers get preprocessed text, since theirs has no preprocessor in it. */
export async function againstParser({ name, shaders }, rounds) {
  const common = [];
  for (const shader of shaders.filter(({ kind }) => kind !== "hlsl")) {
    const text = preprocess(shader.text, shader.options).text.replace(/\n\s*\n/g, "\n");
    if (sizeOf(common) < PARSER_BYTES && succeeds(() => shaderfrogParse(text, { quiet: true })))
      common.push({ ...shader, text });
  }
  if (common.length === 0) return [];
  const REPEATS = 50;
  const parseAll = () => common.forEach(({ text, options }) => parse(text, options));
  const ours = () => timed(() => Array.from({ length: REPEATS }, parseAll)) / REPEATS;
  const theirs = () =>
    timed(() => common.forEach(({ text }) => shaderfrogParse(text, { quiet: true })));
  const times = await interleave({ ours, theirs }, Math.min(rounds, 5), 1);
  return [
    comparison(`parse, ${title(name, common)}`, "@shaderfrog/glsl-parser", times, common.length),
  ];
}
