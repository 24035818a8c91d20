import type { Unit } from "@x/intermediate";
import { expect } from "vitest";
import { check, type HlslCheckOptions } from "../src/check.js";
import { parse, type ParseOptions } from "../src/index.js";

export type Options = ParseOptions & HlslCheckOptions;

export const DXC: Options = { hlslVersion: "2021" };

function run(source: string, options: Options) {
  const parsed = parse(source, { stage: "fragment", ...options });
  const { unit, diagnostics } = check(parsed.tree, options);
  const errors = [...parsed.diagnostics, ...diagnostics].filter(
    ({ severity }) => severity === "error",
  );
  return { unit, errors };
}

/** The codes of the errors. */
export function errorsOf(source: string, options: Options = {}): string[] {
  return run(source, options).errors.map(({ code }) => code);
}

export function unitOf(source: string, options: Options = {}): Unit {
  const { unit, errors } = run(source, options);
  expect(errors.map(({ message }) => message)).toEqual([]);
  return unit;
}

export function globalOf(unit: Unit, name: string) {
  const variable = unit.globals.find((global) => global.name === name);
  if (!variable)
    throw new Error(`no '${name}' among ${unit.globals.map((global) => global.name).join()}`);
  return variable;
}

/** The components of the constant that `source` declares as `result`. */
export function resultOf(source: string, options: Options = {}) {
  return globalOf(unitOf(source, options), "result").values;
}
