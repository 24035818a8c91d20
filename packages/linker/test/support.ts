import { deepFreeze, fixtures } from "@x/fixtures";
import { linkName, validate } from "@x/intermediate";
import { expect } from "vitest";
import { link } from "../src/index.js";

const SUFFIXES = {
  vert: "vertex",
  tesc: "tessellation-control",
  tese: "tessellation-evaluation",
  geom: "geometry",
  frag: "fragment",
  comp: "compute",
  mesh: "mesh",
};

/** Call it once in a test file. `files` maps names to texts, and GLSL gets `#version 450` as its line 1. */
export function linker(testUrl: string) {
  const { checked } = fixtures(testUrl);
  const units = (files, options = {}) =>
    Object.entries<string>(files).map(([file, text]) => {
      const isWhole = file.endsWith(".hlsl") || text.startsWith("#version");
      const source = isWhole ? text : `#version 450\n${text}`;
      return deepFreeze(checked(source, { file, stage: SUFFIXES[file.split(".")[1]], ...options }));
    });
  const linked = (files, options = {}) => link(units(files, options), options);
  const codes = (files, options = {}) => linked(files, options).diagnostics.map(({ code }) => code);
  function stages(files, options = {}) {
    const { program, diagnostics } = linked(files, options);
    expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
    expect(program!.stages.flatMap(validate)).toEqual([]);
    return program!.stages;
  }
  return { units, linked, codes, stages };
}

export function bindings({ globals }) {
  const bound = globals.filter(({ qualifier }) => qualifier.layout.binding !== undefined);
  return Object.fromEntries(
    bound.map((variable) => {
      const { set = 0, binding } = variable.qualifier.layout;
      return [linkName(variable), `${set}/${binding}`];
    }),
  );
}

export function locations({ globals }, storage) {
  const placed = globals.filter(
    ({ qualifier }) => qualifier.storage === storage && qualifier.layout.location !== undefined,
  );
  return Object.fromEntries(placed.map((each) => [linkName(each), each.qualifier.layout.location]));
}
