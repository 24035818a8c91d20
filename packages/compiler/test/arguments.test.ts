import { describe, expect, test } from "vitest";
import {
  compile,
  compileAsync,
  compileProgram,
  compileToWgsl,
  createIncludeResolver,
  minifyProgram,
} from "../src/index.js";

const including = (...names) =>
  `#version 450\n#extension GL_GOOGLE_include_directive : require\n${names.map((name) => `#include "${name}"\n`).join("")}void main() {}`;
const fragment = (options, source: unknown = including()) =>
  compile(source, { stage: "fragment", ...options });

test.each([
  [{ target: 1.2 }, /^options.target must be one of "none", .* or a plain object, not 1.2$/],
  [{ target: { api: "vulkan" } }, "options.target needs 'apiVersion'"],
  [{ stage: "frag" }, /^options.stage must be one of "vertex", .*, not "frag"$/],
  [{ entrypoint: "PS" }, "options.entrypoint is unknown; did you mean 'entryPoint'?"],
  [{ defines: new Map() }, "options.defines must be a plain object, not a Map"],
  [{ defines: { A: [] } }, "options.defines.A must be a string or a number or null, not an Array"],
  [{ registerBindings: {} }, "options.registerBindings must be a Map, not an Object"],
  [
    { registerBindings: new Map([["t0", { set: -1, binding: 0 }]]) },
    "options.registerBindings.t0.set must be a whole number from 0, not -1",
  ],
  [
    { bindingShifts: [{ resource: "ubo", base: 1 }] },
    "options.bindingShifts[0].resource must be one of",
  ],
  [{ optimize: null }, "not null"],
  [{ hlslVersion: 2021 }, 'options.hlslVersion must be one of "2018", "2021", "202x", not 2021'],
  [{ version: "es" }, 'a version such as "310es"'],
  [{ file: new URL("file:///a.frag") }, "options.file must be a string, not a URL"],
  [{ constructor: true }, "options.constructor is unknown"],
])("%j throws", (options, message) => {
  expect(() => fragment(options)).toThrow(TypeError);
  expect(() => fragment(options)).toThrow(message);
});

test("an undefined option is an absent one", () => {
  expect(fragment({ optimize: undefined, target: undefined }).ok).toBe(true);
});

test("other arguments are named too", () => {
  expect(() => compile(undefined)).toThrow("source must be a string");
  expect(() => compileProgram([{ source: 1, stage: "vertex" }])).toThrow(
    "shaders[0].source must be",
  );
  expect(() => compileToWgsl(including(), { stage: "fragment", target: "none" })).toThrow(
    "options.target",
  );
  expect(() => fragment({ include: () => "text" }, including("a"))).toThrow(
    "must be { file, text }",
  );
  expect(() => fragment({ include: async () => {} }, including("a"))).toThrow("needs compileAsync");
});

test("the source may be an ArrayBuffer", () => {
  const { buffer } = new TextEncoder().encode(including());
  expect(fragment({}, buffer)).toEqual(fragment({}));
});

describe("includes", () => {
  const FILES = {
    "a.h": '#pragma once\n#include "deep/b.h"\nfloat a() { return b(); }',
    "deep/b.h":
      '#include "../a.h"\n#ifdef NEVER\n#include "never.h"\n#endif\nfloat b() { return 1.0; }',
  };
  const read = (path) => FILES[new URL(path, "file:///").pathname.slice(1)] ?? null;

  test("#pragma once knows a file by any spelling of its path", () => {
    const include = createIncludeResolver({ read });
    expect(fragment({ include }, including("a.h", "./deep/../a.h")).diagnostics).toEqual([]);
  });

  test("and through a link", () => {
    const read = () => "#pragma once\nvoid f() {}";
    const include = createIncludeResolver({ read, realPath: () => "/real.h" });
    expect(fragment({ include }, including("one.h", "other.h")).diagnostics).toEqual([]);
  });

  test("compileAsync fetches each file that compile reads, once", async () => {
    const resolve = createIncludeResolver({ read });
    const asked: string[] = [];
    const include = async (name, request) => {
      asked.push(name);
      return resolve(name, request);
    };
    const result = await compileAsync(including("a.h"), { stage: "fragment", include });
    expect(result).toEqual(fragment({ include: resolve }, including("a.h")));
    expect([result.ok, asked]).toEqual([true, ["a.h", "deep/b.h", "../a.h"]]);
  });

  test("calls at once, through one resolver, each give what they give alone", async () => {
    const files = {
      "lib/l.h": '#include "own.h"',
      "./a/x.h": "#include <l.h>",
      "./b/x.h": "#include <l.h>",
      "./a/own.h": "#undef G\n#define G 1",
      "./b/own.h": "#undef G\n#define G 2",
    };
    const resolve = createIncludeResolver({ read: (path) => files[path], folders: ["lib"] });
    const textOf = ([first, last]) =>
      `#include "${first}/x.h"\n#include "${last}/x.h"\nfloat main() : SV_Target { return G + K; }`;
    const defines = { K: 0 };
    const options = { stage: "fragment", language: "hlsl", defines };
    const expected = [];
    const promised: Promise<unknown>[] = [];
    for (const order of ["ab", "ba", "ab"]) {
      defines.K += 10;
      expected.push(compile(textOf(order), { ...options, include: resolve }));
      const include = (name, request) => Promise.resolve().then(() => resolve(name, request));
      promised.push(compileAsync(textOf(order), { ...options, include }));
    }
    expect(expected.map(({ ok }) => ok)).toEqual([true, true, true]);
    expect(await Promise.all(promised)).toEqual(expected);
  });

  test("a failed fetch rejects, and a missing file is a diagnostic", async () => {
    const run = (include) => compileAsync(including("a.h"), { stage: "fragment", include });
    await expect(run(() => Promise.reject(new Error("offline")))).rejects.toThrow("offline");
    expect((await run(async () => {})).diagnostics).toMatchObject([{ start: { line: 3 } }]);
  });
});

const shader = { source: including(), stage: "fragment" };
const read = () => undefined;

test.each([
  [
    "shaders[0].defines must be in options",
    () => compileProgram([{ ...shader, defines: { A: 1 } }]),
  ],
  ["shaders[0].stage must be one of", () => minifyProgram([{ ...shader, stage: "frag" }])],
  ["shaders must be an array", () => minifyProgram(shader.source)],
  ["did you mean 'keepDirectives'?", () => minifyProgram([shader], { keepDirective: true })],
  ["options.keep must be an array", () => minifyProgram([shader], { keep: "main" })],
  ["did you mean 'confine'?", () => createIncludeResolver({ read, confined: {} })],
  ["options.folders must be an array", () => createIncludeResolver({ read, folders: "lib" })],
  ["options needs 'read'", () => createIncludeResolver({})],
])("a wrong argument throws: %s", (message, call) => {
  expect(call).toThrow(TypeError);
  expect(call).toThrow(message);
});

test("a shader may carry the caller's own fields", () => {
  expect(compileProgram([{ ...shader, name: "sky" }]).ok).toBe(true);
});
