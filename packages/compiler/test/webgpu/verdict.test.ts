// Our verdict on a WebGL program is a browser's.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { compileProgram, compileProgramToWgsl } from "../../src/index.js";
import { hasBrowser, launchBrowser } from "./browser.js";
import { ACCEPTED, BEYOND_WEBGL_1, REFUSED } from "./verdicts.js";

const shadersOf = (sources) =>
  Object.entries(sources).map(([stage, source]) => ({ stage, source }));

function errorsOf(sources, options, build = compileProgram) {
  const { diagnostics } = build(shadersOf(sources), { webgl: true, ...options });
  return diagnostics.filter(({ severity }) => severity === "error").map(({ message }) => message);
}

test.each(Object.entries(ACCEPTED))("accepts %s", (_name, sources) => {
  expect(errorsOf(sources, { target: "none" })).toEqual([]);
  expect(errorsOf(sources)).toEqual([]);
  expect(errorsOf(sources, {}, compileProgramToWgsl)).toEqual([]);
});

test.each(Object.entries(REFUSED))("refuses %s", (_name, sources) => {
  expect(errorsOf(sources, { target: "none" })).not.toEqual([]);
  expect(errorsOf(sources, {}, compileProgramToWgsl)).not.toEqual([]);
});

test.each(Object.entries(BEYOND_WEBGL_1))(
  "refuses %s only when it merely checks",
  (_name, sources) => {
    expect(errorsOf(sources, { target: "none" })).not.toEqual([]);
    expect(errorsOf(sources, {}, compileProgramToWgsl)).toEqual([]);
  },
);

/** Runs in the page. */
function wrongVerdicts(cases) {
  const contexts = ["webgl", "webgl2"].map((name) =>
    document.createElement("canvas").getContext(name),
  );
  for (const gl of contexts) for (const name of gl.getSupportedExtensions()) gl.getExtension(name);
  return cases.flatMap(([name, { vertex, fragment }, expected]) => {
    const gl = contexts[Number((vertex + fragment).includes("#version 300"))];
    const program = gl.createProgram();
    for (const [type, source] of [
      [gl.VERTEX_SHADER, vertex],
      [gl.FRAGMENT_SHADER, fragment],
    ]) {
      const shader = gl.createShader(type);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    const log =
      gl
        .getAttachedShaders(program)
        .map((shader) => gl.getShaderInfoLog(shader))
        .join("") + gl.getProgramInfoLog(program);
    return gl.getProgramParameter(program, gl.LINK_STATUS) === expected ? [] : [`${name}: ${log}`];
  });
}

describe.skipIf(!hasBrowser)("Chromium", () => {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()), 120_000);
  afterAll(() => browser?.close(), 60_000);

  test("gives the same verdicts", async () => {
    const labelled = (table, verdict) => Object.entries(table).map((entry) => [...entry, verdict]);
    const cases = [
      ...labelled(ACCEPTED, true),
      ...labelled({ ...REFUSED, ...BEYOND_WEBGL_1 }, false),
    ];
    expect(await (await browser.newPage()).evaluate(wrongVerdicts, cases)).toEqual([]);
  }, 120_000);
});
