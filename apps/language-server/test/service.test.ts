import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { openShader } from "../src/service.js";

const STAGES = [
  "vertex",
  "tessellation-control",
  "tessellation-evaluation",
  "geometry",
  "fragment",
  "compute",
] as const;
/** Names that only an extension has. */
const OF_EXTENSIONS =
  /(EXT|NV|ARB|AMD|ARM|QCOM|OES)$|^gl_(\w*Scope|\w*Semantics|Matrix|Cooperative|ViewportMask|Subgroup|DeviceIndex)/;

function undescribed(start, options) {
  const { items } = openShader(`${start}\nvoid main() { }`, options).completion(start.length + 15)!;
  const builtins = items.filter(
    ({ label, kind }) => label !== "main" && (kind === 3 || label.startsWith("gl_")),
  );
  expect(builtins.length).toBeGreaterThan(50);
  return builtins
    .filter(
      ({ documentation }) =>
        !/^[A-Z].*\.$/.test(documentation as string) ||
        (documentation as string).includes("undefined"),
    )
    .map(({ label }) => label);
}

test.each(["100", "300 es", "320 es", "120", "460 compatibility", "460"])(
  "every core function and variable of version %s has a sentence",
  (version) => {
    const target = version === "460" ? "vulkan1.3" : "none";
    const names = STAGES.flatMap((stage) => undescribed(`#version ${version}`, { stage, target }));
    expect(names.filter((name) => !OF_EXTENSIONS.test(name))).toEqual([]);
  },
);

test("every intrinsic of HLSL has a sentence", () => {
  expect(undescribed("", { language: "hlsl", hlslVersion: "2021" })).toEqual([]);
});

test("a sentence is for the built-in, and not for a name of the shader's that hides it", () => {
  const describe = (marked, options) =>
    openShader(marked.replace("¦", ""), options).hover(marked.indexOf("¦"))?.description;
  const glsl = (body) => describe(`#version 450\nuniform sampler2D s; void main() { ${body} }`, {});
  expect(glsl("¦textureProjLod(s, vec3(1), 0.0);")).toBe(
    "Reads a filtered value from a texture, after dividing the coordinates by their last component and at the mip level that you give.",
  );
  expect(glsl("¦gl_FrontFacing;")).toBe("Whether the front of the triangle is seen.");
  expect(glsl("float step; ¦step;")).toBeUndefined();
  expect(
    describe("Texture2D t; float4 main() : SV_Target { return t.¦Load(0); }", { file: "a.hlsl" }),
  ).toMatch(/no filtering/);
});

test("the options' include function and environment are used", () => {
  const shader = openShader(
    '#include "wave.glsl"\nvoid mainImage(out vec4 c, vec2 p) { c.x = wave(); }',
    {
      environment: "shadertoy",
      include: (file) => ({ file, text: "float wave() { return iTime; }" }),
    },
  );
  expect(shader.diagnostics()).toEqual([]);
  expect(shader.definition(66)?.uri).toBe("wave.glsl");
});

test("the built entry runs where there is nothing of Node", () => {
  const code = readFileSync(join(import.meta.dirname, "../dist/service.js"), "utf8");
  const script = `${code.replace(/^export .*/m, "")}; openShader("void main() { gl_Position = nope; }").diagnostics()`;
  expect(runInNewContext(script, { TextDecoder, TextEncoder })).toMatchObject([
    { code: "unknown-name" },
  ]);
});
