import { describe, expect, test } from "vitest";
import { hlslDialect, originalLocation, preprocessText } from "../src/internal.js";
import { codes, output, run } from "./helpers.js";

test.each([
  ["1 + 2 * 3 == 7", true],
  ["(1 << 4 | 1) == 0x11 && 010 == 8", true],
  ["-7 / 2 == -3 && -7 % 2 == -1", true],
  ["~0 == -1 && !0 && - -1", true],
  ["(-2147483647 - 1) / -1 > 0 && 0xFFFFFFFF > 0 && 1 << 63 < 0", true],
  ["1 || 1 / 0", true],
  ["0 ? 1 / 0 : 0", false],
  ["UNDEFINED", false],
  ["defined BUILT_IN && !defined(OTHER) && defined __LINE__", true],
])("#if %s is %s", (condition, expected) => {
  expect(output(`#if ${condition}\ntrue\n#else\nfalse\n#endif`)).toBe(String(expected));
});

test("#if wraps at 32 bits, but for Clang", () => {
  const source = "#if (-2147483647 - 1) / -1 < 0 && 0xFFFFFFFF == -1\nwraps\n#endif";
  expect(preprocessText(source, {}, hlslDialect({})).text.trim()).toBe("wraps");
});

test.each([
  ["#if 0\na\n#elif 1\nb\n#elif 1 / 0\nc\n#else\nd\n#endif", "b"],
  ["#if 0\n#if 1\na\n#else\nb\n#endif\n#bogus '\n#endif\nc", "c"],
  ["#if 0\n/*\n#endif\n*/ a # endif\n// /*\n /* */ # endif\nb", "b"],
  ["#if 0\n#define A \\\n#endif\n#endif\nb", "b"],
  ["#if 0\r#else\ra\r#endif", "a"],
  ["#if 0 // x\n#endif\n#\n# /* \n */ define A 1\nA", "1"],
])("%j gives %s", (source, expected) => {
  expect(output(source)).toBe(expected);
});

test.each([
  ["#if\n#endif", "malformed-directive"],
  ["#if (1\n#endif", "malformed-directive"],
  ["#if 1.0\n#endif", "malformed-directive"],
  ["#if 1 % 0\n#endif", "directive-division-by-zero"],
  ["#if 1 2\n#endif", "extra-directive-tokens"],
  ["#if 1\n#endif x", "extra-directive-tokens"],
  ["#if 0\n#else\n#else\n#endif", "branch-after-else"],
  ["#if 0", "missing-endif"],
  ["#endif", "unmatched-conditional"],
  ["#line x y z", "extra-directive-tokens"],
  ["#defien A", "unknown-directive"],
  ["#toString", "unknown-directive"],
  ["#error don't", "error-directive"],
  ["a #define", "stray-hash"],
])("%j is one %s", (source, code) => {
  expect(codes(source)).toEqual([code]);
});

describe("#include", () => {
  test("asks the resolver, with forward slashes", () => {
    const requests = [];
    const include = (name, request) => {
      requests.push({ name, ...request });
      return { file: name, text: request.depth === 1 ? "#include <b.h>" : "x" };
    };
    expect(output('#include "lib\\a.h"', { file: "main", include })).toBe("x");
    expect(requests).toEqual([
      { name: "lib/a.h", from: "main", system: false, depth: 1, includers: ["main"] },
      { name: "b.h", from: "lib/a.h", system: true, depth: 2, includers: ["main", "lib/a.h"] },
    ]);
  });

  test("honours #pragma once, and takes a name from a macro", () => {
    const files = { a: "#pragma once\nx", b: "y" };
    const source = '#define B "b"\n#include "a"\n#include "a"\n#include B\n#include B';
    expect(output(source, { files })).toBe("x y y");
  });

  test("an error names the included file, and the line that includes it", () => {
    const [error] = run('\n#include "a"', { files: { a: "\n\n@" } }).log.diagnostics;
    expect(error.anchor).toMatchObject({ name: "a", line: 3 });
    expect(error.notes[0].place.start.line).toBe(2);
  });

  test("a file must exist, and close its own conditionals", () => {
    expect(codes('#include "a"')).toEqual(["include-not-found"]);
    expect(codes('#include "a"', { files: { a: "#if 1" } })).toEqual(["missing-endif"]);
  });
});

test("the text output keeps lines, and maps back to the source", () => {
  const source = '#define TWICE(v) v * 2\n#include "a"\n  f ( TWICE(x) ) ;';
  const include = () => ({ file: "a.h", text: "int y;" });
  const { text, map } = preprocessText(source, { file: "m", include }, hlslDialect({}));
  expect(text).toBe('\n#line 1 "a.h"\nint y;\n#line 3 "m"\n f(x * 2);\n');
  const origin = (needle) => {
    const { file, line, column } = originalLocation(map, text.indexOf(needle));
    return `${file.name}:${line}:${column}`;
  };
  expect(["y;", "x", "*"].map(origin)).toEqual(["a.h:1:5", "m:3:13", "m:3:7"]);
});
