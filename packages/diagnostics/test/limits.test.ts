import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LIMITS } from "../src/index.js";

test("the page of limits states each one", () => {
  const page = readFileSync(new URL("../../../docs/reference/limits.md", import.meta.url), "utf8");
  const rows = [...page.matchAll(/^\| `(\w+)` +\| ([\d,]+) /gm)];
  const stated = rows.map(([, name, value]) => [name, Number(value.replaceAll(",", ""))]);
  expect(stated).toEqual(Object.entries(LIMITS).map(([name, { max }]) => [name, max]));
});
