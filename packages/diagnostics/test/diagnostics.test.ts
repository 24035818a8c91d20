import { describe, expect, test } from "vitest";
import {
  formatCodeFrame,
  formatDiagnostic,
  locate,
  mergeDiagnostics,
  addSourceFile,
  closestName,
  createSourceTable,
  defineError,
  defineWarning,
  LIMITS,
  Log,
  NO_POSITION,
  suggest,
} from "../src/index.js";

const problem = defineError("problem", (text) => text);
const span = (start, end) => ({ start, end, at: start });

function reported(sources, ...places) {
  const log = new Log(sources);
  for (const [where, text] of places) log.report(problem, where, text);
  return log.diagnostics;
}

test.each(["\n", "\r\n", "\r"])("lines end at %j", (end) => {
  const text = `a${end}${end} b`;
  expect(locate(createSourceTable("f", text), text.length - 1)).toMatchObject({
    line: 3,
    column: 2,
  });
});

describe("the one-line form", () => {
  const sources = createSourceTable("a.frag", "x\n  y\nz");
  sources.files[0].lineDirectives.push({ physicalLine: 3, line: 40, sourceNumber: 7, name: null });
  const header = addSourceFile(sources, "b.h", "w", 0);
  const line = (where, options, text = "bad") =>
    formatDiagnostic(reported(sources, [where, text])[0], options);

  test("names the place as glslang does", () => {
    expect(line(4)).toBe("ERROR: 0:2: bad");
    expect(line(4, { mainFileName: true, column: true })).toBe("ERROR: a.frag:2:3: bad");
    expect(line(6, { mainFileName: true })).toBe("ERROR: 7:40: bad");
    expect(line(header.base)).toBe("ERROR: b.h:1: bad");
    expect(line(NO_POSITION)).toBe("ERROR: bad");
  });

  test("lets no control character through", () => {
    expect(line(0, {}, "a\x1b[2J\nERROR: b")).toBe("ERROR: 0:1: a\uFFFD[2J\uFFFDERROR: b");
  });
});

describe("the code frame", () => {
  test("underlines the range, and shows notes", () => {
    const sources = createSourceTable("a.frag", "int n;\n\tfloat n = 1.0;\n");
    const log = new Log(sources);
    log.report(problem, span(14, 15), "twice").note("first here", span(4, 5)).note("rename one");
    expect(formatCodeFrame(log.diagnostics[0], sources).split("\n")).toEqual([
      "error[problem]: twice",
      " --> a.frag:2:8",
      "2 |     float n = 1.0;",
      "  |           ^",
      "note: first here",
      " --> a.frag:1:5",
      "1 | int n;",
      "  |     ^",
      "note: rename one",
    ]);
    expect(formatCodeFrame(log.diagnostics[0], sources, { color: true })).toContain("\x1b[1;31m^");
  });

  test("shows a window of a long line", () => {
    const sources = createSourceTable("a", `${"x".repeat(5000)}!${"y".repeat(5000)}`);
    const [, , code, underline] = formatCodeFrame(
      reported(sources, [span(5000, 5001), "bad"])[0],
      sources,
    ).split("\n");
    expect(code.length).toBeLessThan(300);
    expect(code[underline.indexOf("^")]).toBe("!");
  });
});

describe("merging", () => {
  const sources = createSourceTable("main", "a\n#include\nb\n");
  const header = addSourceFile(sources, "header", "c", 2);
  const order = (...lists) =>
    mergeDiagnostics(sources, ...lists.map((list) => reported(sources, ...list))).map(
      (d) => d.message,
    );

  test("an included file comes at its #include", () => {
    expect(
      order(
        [[11, "b"]],
        [
          [0, "a"],
          [header.base, "c"],
        ],
      ),
    ).toEqual(["a", "c", "b"]);
  });

  test("a later phase's error at the same place is left out", () => {
    expect(
      order(
        [[0, "cause"]],
        [
          [0, "echo"],
          [11, "b"],
        ],
      ),
    ).toEqual(["cause", "b"]);
  });
});

test("the number of errors is capped, and the cap is named", () => {
  const log = new Log(createSourceTable("a", "x"));
  for (let count = 0; count < 3000; count++) log.report(problem, 0, "bad").note("note");
  expect(log.diagnostics).toHaveLength(LIMITS.diagnostics.max + 1);
  expect(log.diagnostics.at(-1).code).toBe("limit-exceeded");
});

test.each([
  ["nromal", "normal"],
  ["Color", "color"],
  ["positon", "position"],
  ["y", null],
  ["tangent", null],
])("the closest name to %s is %s", (name, expected) => {
  expect(closestName(name, ["x", "color", "normal", "position"])).toBe(expected);
});

test("only the first errors search for a close name", () => {
  const log = new Log(createSourceTable("a", "x"));
  for (let count = 0; count < 100; count++)
    suggest(log.report(problem, 0, "bad"), "colr", () => ["color"]);
  expect(log.diagnostics[0].notes).toEqual([{ message: "did you mean 'color'?", place: null }]);
  expect(log.diagnostics[99].notes).toEqual([]);
});

test("a flood of one warning says where it is cut off, and hides no other", () => {
  const log = new Log(createSourceTable("a", "text"));
  const flood = defineWarning("flood", () => "again");
  for (let count = 0; count < 2000; count++) log.report(flood, 0);
  log.report(
    defineWarning("other", () => "once"),
    0,
  );
  expect(log.diagnostics.slice(LIMITS.diagnostics.max).map(({ message }) => message)).toEqual([
    "this warning was given 1000 times; the rest are not listed",
    "once",
  ]);
});
