import { createSourceTable } from "@x/diagnostics";
import { deserialize, dump, serialize } from "../src/index.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as ir from "../src/index.js";

function unitOf(statements, globals: ir.Variable[] = []) {
  const unit = ir.createUnit({
    language: "glsl",
    stage: "compute",
    version: 450,
    profile: "core",
    target: ir.resolveTarget("vulkan1.0"),
    sources: createSourceTable("a.comp", "void main() {}"),
  });
  unit.items = statements;
  unit.globals = globals;
  return unit;
}

const global = (name, type) => ir.createVariable(name, type, ir.GLOBAL, "none", 0);

function again(unit) {
  const { units, diagnostics } = deserialize(serialize(unit));
  expect(diagnostics).toEqual([]);
  return units[0];
}

/** Edits the JSON as a tool would, which leaves no checksum. */
function edited(edit) {
  const x = ir.symbolNode(global("x", ir.vectorType("float", 2)), 0);
  const document = JSON.parse(serialize(unitOf([ir.swizzleNode(x.type, x, [1, 0], 0)])));
  delete document.checksum;
  edit(document);
  return deserialize(JSON.stringify(document), "a.xir");
}

test("constants keep every bit", () => {
  const scalars = fc.oneof(
    fc.double(),
    fc.bigInt(-(2n ** 63n), 2n ** 64n - 1n),
    fc.boolean(),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(scalars, { minLength: 1 }), (values) => {
      const variable = { ...global("x", ir.FLOAT), values };
      expect(again(unitOf([], [variable])).globals[0].values).toEqual(values);
    }),
    { seed: 1, numRuns: 50, examples: [[[-0, NaN, Infinity, 5e-324]]] },
  );
});

test("identity survives: of variables, of unsized arrays and of interned types", () => {
  const [a, twin] = [0, 1].map(() => global("a", ir.arrayType(ir.FLOAT, 0)));
  const { items, globals } = again(unitOf([ir.symbolNode(a, 0), ir.symbolNode(twin, 0)], [a]));
  const [first, second] = items as ir.SymbolReference[];
  expect([
    first.variable === globals[0],
    first.type === globals[0].type,
    second.variable === globals[0],
  ]).toEqual([true, true, false]);
  expect(ir.innermostElement(first.type)).toBe(ir.FLOAT);
});

test("a block may refer to itself", () => {
  const block = ir.structType("block", "Link", [], 0);
  const reference = { kind: "reference", block, qualifier: ir.TEMPORARY } as const;
  block.members.push(ir.createMember("next", reference, ir.TEMPORARY, "none", 0));
  const [{ type }] = again(unitOf([], [global("head", reference)])).globals;
  expect(type.kind === "reference" && type.block.members[0].type).toBe(type);
});

test("a sum of 20,000 terms needs no deep stack", () => {
  const x = global("x", ir.FLOAT);
  let sum: ir.Expression = ir.symbolNode(x, 0);
  for (let i = 0; i < 20_000; i++)
    sum = ir.binaryNode(ir.FLOAT, "add", sum, ir.symbolNode(x, 0), 0);
  const unit = unitOf([sum]);
  expect(dump(again(unit)) === dump(unit)).toBe(true);
});

test("re-indenting a file does no harm", () => {
  const text = JSON.stringify(JSON.parse(serialize(unitOf([]))), null, 4);
  expect(deserialize(text).diagnostics).toEqual([]);
});

test.each([
  [(file) => (file.nodes[1].base = 7), "there is no row 7 of nodes"],
  [(file) => (file.nodes[1].base = 1), "in a circle"],
  [(file) => (file.nodes[1].components = [3]), "a component is out of range"],
  [(file) => (file.types[0].scalar = "__proto__"), "at types[0].scalar, expected a scalar type"],
  [
    (file) => (file.qualifiers[0].layout = { binding: "1" }),
    "layout.binding, expected a whole number",
  ],
  [(file) => delete file.units[0].stage, "at units[0].stage, expected a stage, found nothing"],
  [(file) => (file.nodes[1].components = [0]), "the swizzle is vec2, not float"],
  [(file) => (file.format = "other"), "lacks"],
  [(file) => (file.version = 99), "format version 99"],
])("damage is named: %#", (edit, message) => {
  expect(edited(edit)).toMatchObject({
    units: [],
    diagnostics: [{ message: expect.stringContaining(message) }],
  });
});
