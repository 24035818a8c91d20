import { expect, test } from "vitest";
import * as operands from "../src/generated/operands.js";
import * as requirements from "../src/generated/requirements.js";
import { rowOf, rowsOf } from "../src/table.js";

test("a row is found in its line", () => {
  const table = "\n2|a||b\n10|c";
  const rows = [0, 2, 3, 4, 5, 10, 11].map((number) => rowOf(table, number));
  expect(rows).toEqual([undefined, "a", "a", "b", undefined, "c", undefined]);
});

test("each generated row is the same when it is read alone", () => {
  const tables = [...Object.values(operands), ...Object.values(requirements)]
    .flat()
    .filter((table) => typeof table === "string");
  const rows = tables.flatMap((table) => [...rowsOf(table)].map((row) => [table, ...row] as const));
  expect(rows.length).toBeGreaterThan(1000);
  expect(rows.filter(([table, number, row]) => rowOf(table, number) !== row)).toEqual([]);
});
