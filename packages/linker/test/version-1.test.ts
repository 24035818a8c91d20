// Each fixture was made, in format version 1, by `xshade -V --aml --amb --emit-ir NAME.xir NAME`.
import { readFileSync } from "node:fs";
import { deserialize, dump, serialize } from "@x/intermediate";
import { expect, test } from "vitest";
import { link, listReflection } from "../src/index.js";

function units(...names) {
  return names.flatMap((name) => {
    const { units, diagnostics } = deserialize(
      readFileSync(new URL(`fixtures/v1/${name}.xir`, import.meta.url), "utf8"),
    );
    expect(diagnostics).toEqual([]);
    return units;
  });
}

const functions = (unit) => unit.items.map(({ signature }) => signature.name);
const layoutOf = (unit, name) =>
  unit.globals.find((variable) => variable.name === name).qualifier.layout;

test("merges units, orders stages and drops uncalled functions", () => {
  const { stages } = link(units("main.frag", "main.vert", "library.vert")).program!;
  expect(stages.map(({ stage }) => stage)).toEqual(["vertex", "fragment"]);
  expect(functions(stages[0])).toEqual(["main", "displace"]);
});

test("keeps uncalled functions on request", () => {
  const { stages } = link(units("main.vert", "library.vert"), { keepUncalled: true }).program!;
  expect(functions(stages[0])).toEqual(["uncalled", "main", "displace"]);
});

test("assigns what a unit was checked without", () => {
  const bindingShifts = [{ resource: "combined-sampler", base: 4 }] as const;
  const [vertex] = link(units("main.vert", "library.vert"), { bindingShifts }).program!.stages;
  expect(["camera", "height", "position"].map((name) => layoutOf(vertex, name))).toMatchObject([
    { set: 0, binding: 0 },
    { set: 0, binding: 4 },
    { location: 0 },
  ]);
});

test("reports a missing body at its call", () => {
  expect(link(units("main.vert"))).toMatchObject({
    program: null,
    diagnostics: [{ code: "missing-body", file: "main.vert", start: { line: 9 } }],
  });
});

test("reports a mismatch between stages at both ends", () => {
  expect(link(units("main.vert", "library.vert", "wrong.frag")).diagnostics).toMatchObject([
    {
      file: "wrong.frag",
      start: { line: 2 },
      notes: [{ place: { file: "main.vert", start: { line: 4 } } }],
    },
  ]);
});

test("a linked program survives serialization", () => {
  const program = link(units("main.vert", "library.vert", "main.frag")).program!;
  expect(deserialize(serialize(program)).units.map(dump)).toEqual(program.stages.map(dump));
});

test("lists the active resources", () => {
  const text = listReflection(link(units("main.vert", "library.vert", "main.frag")).program!);
  expect(text.split("\n").filter((line) => line.includes("offset"))).toEqual([
    "Camera.view: offset 0, type 8b5c, size 1, index 0, binding -1, stages 17",
    "height: offset -1, type 8b5e, size 1, index -1, binding 1, stages 17",
    "Camera: offset -1, type ffffffff, size 68, index 0, binding 0, stages 1, numMembers 2",
    "position: offset 0, type 8b52, size 1, index 0, binding -1, stages 1",
    "color: offset 0, type 8b52, size 1, index 0, binding -1, stages 16",
  ]);
});
