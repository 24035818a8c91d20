import { readFileSync } from "node:fs";
import { deserialize, dump } from "@x/intermediate";
import { expect, test } from "vitest";
import { convertClipSpace } from "../src/index.js";

test("the new entry point calls the old one, then negates y", () => {
  const text = readFileSync(new URL("fixtures/v1/shade.vert.xir", import.meta.url), "utf8");
  const [unit] = deserialize(text).units;
  convertClipSpace(unit, "y");
  expect(dump(unit)).toMatch(/Function Call: @main_unconverted\([^]*Negate value/);
});
