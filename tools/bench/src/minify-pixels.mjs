// Draws every gl-transition on WebGL before and after minifying, and compares the pixels.
// three.js's programs are linked, and must have the same active uniforms and attributes.
// With a number as its argument, it draws that many random shaders instead.
import { minifyProgram } from "@x/compiler";
import { chromium } from "playwright-core";
import { randomShaders } from "./random-shaders.mjs";
import { threePairs } from "./three-programs.mjs";
import { transitions, wrapTransition } from "./transitions.mjs";

/** Runs in the page. */
function observe({ vertex, fragment, uniforms }) {
  const SIZE = 48;
  globalThis.gl ??= new OffscreenCanvas(SIZE, SIZE).getContext("webgl2", { antialias: false });
  const { gl } = globalThis;
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ]) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS))
      return { error: gl.getShaderInfoLog(shader) };
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS))
    return { error: gl.getProgramInfoLog(program) };
  const list = (count, get) =>
    Array.from({ length: gl.getProgramParameter(program, count) }, (_, index) =>
      get.call(gl, program, index),
    );
  const active = list(gl.ACTIVE_UNIFORMS, gl.getActiveUniform);
  const names = [...active, ...list(gl.ACTIVE_ATTRIBUTES, gl.getActiveAttrib)].map(
    ({ name }) => name,
  );
  if (!uniforms) return { names, pixels: [] };

  gl.useProgram(program);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, Float32Array.of(-1, -1, 3, -1, -1, 3), gl.STATIC_DRAW);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(0);
  for (const unit of [0, 1]) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    const texels = Uint8Array.from(
      { length: 256 },
      (_, index) => index * index * (7 + 6 * unit) + 31 * index,
    );
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 8, 8, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
    // With mipmaps, a transition that samples under a condition differs from itself.
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  }
  const floats = [gl.FLOAT, gl.FLOAT_VEC2, gl.FLOAT_VEC3, gl.FLOAT_VEC4];
  const pixels = [0.15, 0.5, 0.8].flatMap((progress) => {
    const given = { ...uniforms, progress, ratio: 1.5, from: 0, to: 1 };
    for (const { name, type } of active) {
      const values = [given[name] ?? 0].flat().map(Number);
      const setter = `uniform${values.length}${floats.includes(type) ? "f" : "i"}v`;
      gl[setter](gl.getUniformLocation(program, name), values);
    }
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    const frame = new Uint8Array(4 * SIZE * SIZE);
    gl.readPixels(0, 0, SIZE, SIZE, gl.RGBA, gl.UNSIGNED_BYTE, frame);
    return [...frame];
  });
  return { names, pixels: pixels.join() };
}

function minified(program, options) {
  const shaders = ["vertex", "fragment"].map((stage) => ({ source: program[stage], stage }));
  const [vertex, fragment] = minifyProgram(shaders, options).sources;
  return { ...program, vertex, fragment };
}

const MODES = {
  whole: (program) => minified(program, {}),
  keepDirectives: (program) => minified(program, { keepDirectives: true }),
  snippet: (program) =>
    program.glsl && {
      ...program,
      fragment: wrapTransition(minifyProgram([{ source: program.glsl }]).sources[0]),
    },
};

function faultOf(before, after) {
  if (after.error) return after.error;
  const added = after.names.filter((name) => !before.names.includes(name));
  if (added.length > 0) return `new names: ${added.join()}`;
  const lost = before.names.filter((name) => !after.names.includes(name));
  if (lost.length > 0) console.log(`  no longer active: ${lost.join()}`);
  return String(before.pixels) === String(after.pixels) ? null : "other pixels";
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
    "--disable-component-update",
  ],
});
const page = await browser.newPage();
const count = Number(process.argv[2]);
const programs = count ? randomShaders(count) : [...transitions(), ...threePairs()];
const counts = { same: 0, different: 0, refused: 0 };
for (const program of programs) {
  const before = await page.evaluate(observe, program);
  if (before.error) console.log(`${program.name} is refused as it is (${++counts.refused})`);
  for (const [mode, rewrite] of before.error ? [] : Object.entries(MODES)) {
    const rewritten = rewrite(program);
    if (!rewritten) continue;
    const fault = faultOf(before, await page.evaluate(observe, rewritten));
    counts[fault ? "different" : "same"]++;
    if (fault) console.log(`${program.name}, ${mode}: ${fault}`);
  }
}
await browser.close();
console.log(counts);
process.exitCode = counts.different > 0 ? 1 : 0;
