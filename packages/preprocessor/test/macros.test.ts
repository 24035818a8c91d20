import { expect, test } from "vitest";
import { hlslDialect, preprocessText } from "../src/internal.js";
import { codes, output, run } from "./helpers.js";

test.each([
  ["#define A B\n#define B 1\nA", "1"],
  ["#define A A + 1\nA", "A + 1"],
  ["#define A B\n#define B A\nA B", "A B"],
  ["#define F(x) [x]\nF F(1) F\n(2) F()", "F [ 1 ] [ 2 ] [ ]"],
  ["#define F (x)\nF", "( x )"],
  ["#define F(a, b) b a\nF((1, 2), 3)", "3 ( 1 , 2 )"],
  ["#define F(x) x\nF(F(F(1)))", "1"],
  ["#define F(x) x\n#define A A b\nF(F(A))", "A b"],
  ["#define G F\n#define F(x) -x\nG(1)", "- 1"],
  ["#define f(a) a*g\n#define g(a) f(a)\nf(2)(9)", "2 * 9 * g"],
  ["#define APPLY(f, x) f(x)\n#define SQ(x) x*x\nAPPLY(SQ, 2)", "2 * 2"],
  [
    "#define C(a, b) a ## b\n#define x 1\n#define xy 2\nC(x, y) C(, y) C(y,) C(,) C(<, <=)",
    "2 y y <<=",
  ],
  ["#define C(a, b, c) a ## b ## c\nC(a,,c) C(1, 2, u) C(image, 2D, Array)", "ac 12u image2DArray"],
  ["#define T(t) t ## 2D\nT(sampler)", "sampler2D"],
  ["#define C(a, b) a ## b\nC(x y, z w) C(v, 08)", "x yz w v08"],
  ["#define S(x) #x\nS( a  + b/**/c )", '"a + b c"'],
  ["#define V(a, ...) f(a, ## __VA_ARGS__)\nV(1) V(1, 2, 3)", "f ( 1 ) f ( 1 , 2 , 3 )"],
  ["#define A 1\n#undef A\nA BUILT_IN", "A 7"],
  ["#define A 1 + 2\n#define A 1  +  2\nA", "1 + 2"],
  ["#define __proto__ 1\n__proto__ constructor", "1 constructor"],
  ["#define F(x) __LINE__\n__LINE__ F(\n)\n#line 40\n__LINE__", "2 3 40"],
  ["#define F(x) x\nF(\n#if 0\n1\n#else\n2\n#endif\n)", "2"],
  ["#define UNUSED @ 08 '\nx", "x"],
])("%j gives %s", (source, expected) => {
  expect(output(source)).toBe(expected);
});

test.each([
  ["#define A 1\n#define A 2", "macro-redefined"],
  ["#define F(a) a\n#define F(b) b", "macro-redefined"],
  ["#define F(a, a) a", "duplicate-macro-parameter"],
  ["#define F(a b) a", "malformed-directive"],
  ["#define", "malformed-directive"],
  ["#define defined", "defined-as-macro"],
  ["#define F(a) #b", "stringize-without-parameter"],
  ["#define A x ##\nA", "paste-without-operand"],
  ["#define C(a, b) a ## b\nC(+, -)", "invalid-paste"],
  ["#define C(a, b) a ## b\nC(/, /)", "invalid-paste"],
  ["#define F(a) a\nF(1, 2)", "macro-argument-count"],
  ["#define F(a) a\nF(1", "unterminated-macro-call"],
])("%j is one %s", (source, code) => {
  expect(codes(source)).toEqual([code]);
});

test("a macro is defined although no space follows its name", () => {
  const { tokens, log } = run("#define N+1\nN");
  expect(tokens.map(({ text }) => text).join("")).toBe("+1");
  expect(log.diagnostics).toMatchObject([{ severity: "warning" }]);
});

test("the caller's definitions come first, and a value stays on its line", () => {
  const defines = { A: "1", "F(x)": "x\n#error" };
  expect(codes("A", { defines })).toEqual(["stringize-without-parameter"]);
  const options = { defines: { A: "1", "F(x)": "-x", BUILT_IN: null }, preamble: "#define B A" };
  expect(output("F(B) BUILT_IN", options)).toBe("- 1 BUILT_IN");
});

test("a macro's tokens have the range of the call, and errors in them name the macro", () => {
  const source = "#define F(a) a + @\n F(x)";
  const { tokens, log } = run(source);
  const call = { start: source.indexOf("F(x)"), end: source.length };
  expect(tokens[0]).toMatchObject({ ...call, written: source.indexOf("x") });
  expect(tokens[1]).toMatchObject({ ...call, written: -1 });
  expect(log.diagnostics[0].notes).toMatchObject([
    { message: "in the expansion of the macro 'F'", place: { start: { line: 1, column: 9 } } },
  ]);
});

test("FXC pastes expanded arguments, and lets braces hold commas", () => {
  const source = "#define N name\n#define F(a, b) a ## _x b\nF(N, {1, 2})";
  expect(preprocessText(source, {}, hlslDialect({})).text.trim()).toBe("name_x { 1, 2 }");
});

test("__LINE__ in an argument is the line that it stands on", () => {
  expect(output("#define F(a, b) a b\nF(__LINE__,\n__LINE__\n)")).toBe("2 3");
});
