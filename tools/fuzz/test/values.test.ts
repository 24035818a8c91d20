import { afterAll, describe, expect, test } from "vitest";
import { canRunCompute, openDevice } from "../../run-compute/index.mjs";
import { checkPrograms } from "../src/values/check.js";
import { openDawn } from "../src/values/dawn.js";
import { TURNS } from "../src/values/dialects.js";
import { generateProgram } from "../src/values/generate.js";
import { print } from "../src/values/print.js";
import { vulkanWays, wgslWay } from "../src/values/ways.js";

const dawn = await openDawn();
const device = openDevice();
afterAll(() => device.close());

/** Those of the first shader that has any. */
async function faultsOf(ways, count) {
  for await (const { faults } of checkPrograms({ first: 0, count, ways, shrinks: true }))
    if (faults.length > 0) return faults;
  return [];
}

test("a program depends only on its number", () => {
  const source = (number) => print(generateProgram(number), TURNS[0][0]).replace(/\d+_/g, "");
  expect(source(7)).toBe(source(7));
  expect(source(7)).not.toBe(source(8));
});

describe.skipIf(!canRunCompute())("on a Vulkan driver", () => {
  test("each level gives the evaluator's results", async () => {
    expect(await faultsOf(vulkanWays(device), 20)).toEqual([]);
  });

  test("a planted fault is caught and shrunk to a few lines", async () => {
    const [{ name, run }] = vulkanWays(device);
    // As a compiler would that forgets to copy an argument back.
    const planted = (source, ...rest) => run(source.replaceAll("inout ", "in "), ...rest);
    const [fault] = await faultsOf([{ name, run: planted }], 40);
    expect(fault.description).toMatch(/unoptimized: a wrong value$/);
    expect(fault.source).toContain("inout ");
    expect(fault.source.split("\n").length).toBeLessThan(18);
  });
});

test.skipIf(!dawn)("WGSL on Dawn gives the evaluator's results", async () => {
  expect(await faultsOf([wgslWay(dawn)], 20)).toEqual([]);
});
