// Each `ts` block of the manual imports a shader. It is built, run and type-checked.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { BUNDLERS, COMPILING } from "./bundlers.js";
import { BLUR, project, TINT, typeErrors } from "./project.js";

const blocks = ["../../../docs/bundlers.md", "../README.md"].flatMap((page) =>
  Array.from(
    readFileSync(new URL(page, import.meta.url), "utf8").matchAll(/^```ts\n([^]*?)^```$/gm),
    ([, code], index) => ({ page, index, code }),
  ),
);

const FILES = {
  "blur.comp": "#version 450\nlayout(local_size_x = 8) in;\nvoid main() {}",
  "blur.frag": BLUR,
  "lib/tint.glsl": TINT,
  "lit.vert": "#version 450\nvoid main() { gl_Position = vec4(1); }",
  "lit.frag": `#version 450
    layout(binding = 0) uniform Paint { vec4 tint; };
    layout(location = 0) out vec4 color;
    void main() { color = tint; }`,
  "tsconfig.json": "{}",
  "page.d.ts": `declare const buffer: object, color: Float32Array, device: {
    createShaderModule(descriptor: { code: string }): object;
    queue: { writeBuffer(buffer: object, offset: number, data: Float32Array): void };
  };`,
};

test.each(blocks)(
  "example $index of $page",
  async ({ code }) => {
    const files = project({ ...FILES, "example.ts": code, "main.js": 'import "./example.ts";' });
    const sources: string[] = [];
    const device = {
      createShaderModule: ({ code }) => sources.push(code),
      queue: { writeBuffer() {} },
    };
    const page = { device, buffer: {}, color: [] };
    runInNewContext(await BUNDLERS.vite(files, COMPILING.vite()), page);
    expect(sources).toEqual([expect.stringContaining("fn main(")]);
    const wrongLines = code
      .split("\n")
      .flatMap((line, index) => (line.endsWith("// a TypeScript error") ? index + 1 : []));
    expect(typeErrors(files).filter(Boolean)).toEqual(
      wrongLines.map((line) => expect.stringContaining(`example.ts(${line},`)),
    );
  },
  60_000,
);
