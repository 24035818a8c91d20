import { expect, test } from "vitest";
import { sandbox } from "./sandbox.js";

const FILES = {
  "a.vert":
    "attribute vec4 p; uniform float s; varying vec2 uv; void main() { uv = p.xy; gl_Position = p * s; }",
  "a.frag":
    "varying lowp vec2 uv; uniform sampler2D sampler; void main() { gl_FragColor = texture2D(sampler, uv); }",
};

test("--webgl links a pair to SPIR-V", async () => {
  const { xshade, bytes } = sandbox(FILES);
  expect((await xshade("--webgl", "a.vert", "a.frag")).status).toBe(0);
  expect([bytes("vert.spv"), bytes("frag.spv")].map((module) => module.readUInt32LE(0))).toEqual([
    0x07230203, 0x07230203,
  ]);
});

test("--webgl --wgsl converts clip space, and writes the layout", async () => {
  const { xshade, text } = sandbox(FILES);
  const flags = ["--webgl", "--wgsl", "--convert-clip-space", "y", "--reflect-json", "a.json"];
  expect((await xshade(...flags, "a.vert", "a.frag")).status).toBe(0);
  expect(text("vert.wgsl")).toContain("gl_Position.y = -gl_Position.y;");
  expect(JSON.parse(text("a.json"))[0].layout.textures).toMatchObject([
    { name: "sampler", binding: 1, samplerBinding: 2 },
  ]);
});

test("--webgl refuses OpenGL as a target", async () => {
  const { status, stderr } = await sandbox(FILES).xshade("--webgl", "-G", "a.vert");
  expect([status, stderr]).toEqual([1, expect.stringContaining("not OpenGL")]);
});
