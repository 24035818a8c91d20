// The same program must draw the same pixels as WGSL on Dawn and as it is written on WebGL.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { compileProgramToWgsl } from "../../src/wgsl.js";
import { hasBrowser, launchBrowser } from "./browser.js";
import { device } from "./dawn.js";
import { drawWithDawn } from "./draw-dawn.js";
import { drawWithWebGl } from "./draw-webgl.js";
import { FRAGMENT_SHADERS } from "./fragment-shaders.js";
import { closeTo } from "./values.js";

const SIZE = 4;
const TRIANGLE = [-1, -1, 3, -1, -1, 3];
const POINTS = [-0.5, -0.5, 0.5, 0, -0.5, 0.5];

/** Every component of every uniform gets a value of its own. */
function withValues(uniform, index) {
  const { type, arrayLength } = uniform;
  const rows = Number(/\d/.exec(type)?.[0] ?? 1);
  const columns = type.startsWith("mat") ? rows : 1;
  const isInteger = /^[ib]/.test(type);
  const length = rows * columns * Math.max(arrayLength, 1);
  const values = Array.from({ length }, (_, i) =>
    isInteger ? index + i + 1 : (index + 1) / 4 + (i * i) / 16,
  );
  return { ...uniform, rows, columns, isInteger, values };
}

function withTexels(texture, index) {
  return {
    ...texture,
    texels: Array.from({ length: SIZE * SIZE * 4 }, (_, i) => (i * i * 7 + i * index * 53) % 251),
  };
}

describe.skipIf(!device || !hasBrowser)("draws as WebGL does", () => {
  let browser, page;
  beforeAll(async () => {
    browser = await launchBrowser();
    page = await browser.newPage();
  }, 120_000);
  afterAll(() => browser?.close(), 60_000);

  test.each(Object.entries(FRAGMENT_SHADERS))("%s", async (_name, sources) => {
    const shaders = Object.entries(sources).map(([stage, source]) => ({ stage, source }));
    const [upright, turned] = [{}, { convertClipSpace: "both" }].map((options) =>
      compileProgramToWgsl(shaders, { webgl: true, ...options }),
    );
    expect(upright.diagnostics.filter(({ code }) => code !== "provoking-vertex")).toEqual([]);
    const { blocks, textures } = upright.layout;
    const isPoints = sources.fragment.includes("gl_PointCoord");
    const scene = {
      size: SIZE,
      isPoints,
      corners: isPoints ? POINTS : TRIANGLE,
      uniforms: blocks.find(({ isDefault }) => isDefault)?.uniforms.map(withValues) ?? [],
      textures: textures.map(withTexels),
    };
    const expected = await page.evaluate(drawWithWebGl, { ...sources, ...scene });
    expect(new Set(expected).size).toBeGreaterThan(2);
    // WebGL reads the picture from its bottom row up.
    expect((await drawWithDawn(upright, scene)).reverse().flat()).toEqual(closeTo(expected, 2e-3));
    expect((await drawWithDawn(turned, scene)).flat()).toEqual(closeTo(expected, 2e-3));
  });
});
