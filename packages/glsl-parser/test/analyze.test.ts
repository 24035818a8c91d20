import { expect, test } from "vitest";
import { analyze } from "../src/check.js";
import { parse, walk } from "../src/index.js";

const source = `#version 450
struct Light { vec3 color; };
uniform Scene { Light lights[2]; mat4x3 view; };
float scale(float x) { return x; }
vec3 scale(vec3 x) { return x; }
float sin(int x) { return 0.0; }
void main() {
  float color = 1 + 2 + 0.5;
  vec3 c = scale(lights[0].color) * scale(color) + view[1] * sin(1.0) + missing;
}`;
const { tree } = parse(source);
const analysis = analyze(tree);
const nodes = [];
walk(tree.items.at(-1), { enter: (node) => nodes.push(node) });
const line = (node) => node && source.slice(0, node.start).split("\n").length;

test.each([
  ["1 + 2", "int"],
  ["1 + 2 + 0.5", "float"],
  ["lights", "Light[2]"],
  ["lights[0].color", "vec3"],
  ["view", "mat4x3"],
  ["scale(color)", "float"],
  ["missing", undefined],
])("the type of %s is %s", (text, name) => {
  const node = nodes.find(({ start, end }) => source.slice(start, end) === text);
  expect(analysis.typeOf(node)?.name).toBe(name);
});

test("each name leads to its declaration: a field, an overload, or none for a built-in", () => {
  const names = nodes.filter((node) => node.kind === "identifier" && line(node) === 9);
  expect(names.map((node) => `${node.name} ${line(analysis.declarationOf(node))}`)).toEqual([
    "c 9",
    "scale 5",
    "lights 3",
    "color 2",
    "scale 4",
    "color 8",
    "view 3",
    "sin null",
    "missing null",
  ]);
  expect(analysis.diagnostics).toHaveLength(1);
});
