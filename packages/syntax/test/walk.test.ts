import { expect, test } from "vitest";
import { ScopeBuilder, walkTree } from "../src/index.js";

const span = { start: 0, end: 0, at: 0 };
const leaf = (name) => ({ kind: "leaf", name, ...span });
const pair = (left, right) => ({ kind: "pair", left, right, ...span });

test("visits children in order, and skips those of a node whose hook says so", () => {
  const seen: string[] = [];
  walkTree(pair(leaf("a"), pair(pair(leaf("b"), leaf("c")), leaf("d"))), {
    pair: (_, ancestors) => ancestors.length < 2,
    leaf: ({ name }) => seen.push(name),
  });
  expect(seen).toEqual(["a", "d"]);
});

test("walks a spine that is deeper than the call stack", () => {
  let tree = leaf("first");
  for (let i = 0; i < 50_000; i++) tree = pair(tree, leaf("next"));
  let leaves = 0;
  walkTree(tree, { leaf: () => leaves++ });
  expect(leaves).toBe(50_001);
});

test("an inner declaration hides an outer one until its scope closes", () => {
  const builder = new ScopeBuilder({ ...leaf("root"), directives: [] });
  const find = (name) => builder.findAll(0, ({ bindings }) => bindings.get(name))[0];
  const outer = builder.declare(leaf("x"), "variable");
  builder.open(leaf("block"));
  const inner = builder.declare(leaf("x"), "variable");
  expect(find("x")).toBe(inner);
  builder.close();
  expect(find("x")).toBe(outer);
});
