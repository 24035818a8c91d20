import { describe, expect, test } from "vitest";
import { codes, output, run } from "./helpers.js";

describe("files as they are saved", () => {
  const text = "// d\u00E9j\u00E0\n#define A \\\n 1\nx = A;\n";
  const utf16 = (content) => Buffer.from(content, "utf16le");
  test.each(
    Object.entries({
      "UTF-8 with a mark": Buffer.from(`\uFEFF${text}`),
      "a string with a mark": `\uFEFF${text}`,
      "UTF-16 LE": utf16(`\uFEFF${text}`),
      "UTF-16 BE": utf16(`\uFEFF${text}`).swap16(),
      "Latin-1": Buffer.from(text, "latin1"),
      CRLF: text.replaceAll("\n", "\r\n"),
      CR: text.replaceAll("\n", "\r"),
      "a last NUL": `${text}\0`,
      "a last Ctrl-Z": Buffer.from(`${text}\x1A`),
    }),
  )("%s", (_, saved) => {
    expect(output(saved)).toBe("x = 1 ;");
    expect(output('#include "a"', { files: { a: saved } })).toBe("x = 1 ;");
  });

  test.each([utf16(text), utf16(text).swap16(), utf16(`\uFEFF${text}`).toString()])(
    "UTF-16 that is read as UTF-8 gets one error, which says so: %#",
    (saved) => {
      expect(codes(saved)).toEqual(["unmarked-utf-16"]);
      expect(codes('#include "a"', { files: { a: saved } })).toEqual(["unmarked-utf-16"]);
    },
  );
});

test("a token may be split over lines, and keeps its range", () => {
  const source = "a\\\nb +\\\r\n= 1\\\n.5 /\\\n* c */ d";
  expect(output(source)).toBe("ab += 1.5 d");
  const ranges = run(source).tokens.map(({ start, end }) => source.slice(start, end));
  expect(ranges).toEqual(["a\\\nb", "+\\\r\n=", "1\\\n.5", "d", ""]);
});

test.each([
  ["a\u00A0b", "a no-break space (U+00A0)"],
  ["a \u2212 b", "a typographic minus (U+2212); write '-'"],
  ["#include \u201Ca\u201D", "a typographic quote"],
  ["a \u00E9", "'\u00E9' (U+00E9)"],
  ["0x", "no hexadecimal digits"],
  ["1e+", "exponent"],
  ["5f", "decimal point"],
  ["089", "octal"],
  ['"a', "not closed"],
  ['"\\q"', "'\\q'"],
  ["/* a", "closing"],
])("%j has one error, which says %j", (source, words) => {
  const { diagnostics } = run(source).log;
  expect(diagnostics.map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
});

describe("limits", () => {
  const lines = (count, line) =>
    Array.from({ length: count }, (_, index) => line(index)).join("\n");
  test.each([
    ["nested #if", "#if 1\n".repeat(5000), {}],
    ["nested expressions", `#if ${"(".repeat(5000)}`, {}],
    ["macro arguments", `#define F(a) a\n${"F(".repeat(400)}${")".repeat(400)}`, {}],
    [
      "macro expansions",
      `#define M0\n${lines(40, (n) => `#define M${n + 1} M${n} M${n}`)}\nM40`,
      {},
    ],
    ["nested #include", '#include "a"', { a: '#include "a"' }],
    ["#include directives", '#include "a"\n'.repeat(20_000), { a: "" }],
    ["a name", "a".repeat(100_000), {}],
  ])("on %s", (words, source, files) => {
    expect(codes(source, { files })).toEqual(["limit-exceeded"]);
    expect(run(source, { files }).log.diagnostics[0].message).toContain(words);
  });

  test("a long chain of macros is not nesting", () => {
    const chain = lines(20_000, (n) => `#define M${n + 1} M${n}`);
    expect(output(`${chain}\nM20000`)).toBe("M0");
  });
});

test("a comment whose last character is in Shift-JIS cannot hide the next line in silence", () => {
  const codesOf = (comment) => codes(Buffer.from(`a // ${comment}\nb\n`, "latin1"));
  expect(codesOf("\x95\x5c")).toEqual(["legacy-encoding"]);
  expect(codesOf("\x95\x5c\x8e\xa6")).toEqual([]);
});
