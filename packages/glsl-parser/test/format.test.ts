import { scan } from "@x/syntax";
import { expect, test } from "vitest";
import { format } from "../src/format.js";
import { EVERY_CONSTRUCT } from "./syntax-sample.js";

test.each([
  [
    "void f(){a=-b- -c;if(a){b++;c();}else{d();e();}}",
    "void f() {\n    a = -b - -c;\n    if (a) {\n        b++;\n        c();\n    } else {\n        d();\n        e();\n    }\n}",
  ],
  ["float f(float x){return x;}\n\n\n\nint a;", "float f(float x) { return x; }\n\nint a;"],
  [
    "uniform B\n{\nint a;// a\nvec2 bb; // b\n}\nb;",
    "uniform B {\n    int a;   // a\n    vec2 bb; // b\n} b;",
  ],
  ["mat2 m=mat2(1.,  0.,\n0., -1.);", "mat2 m = mat2(1.,  0.,\n              0., -1.);"],
  [
    "#if A\nif(a){\n#else\nif(b){\n#endif\nc;\n}\nd;",
    "#if A\nif (a) {\n#else\nif (b) {\n#endif\n    c;\n}\nd;",
  ],
  [
    "#if A\n a;\n #if B\n  b;\n #endif\n#endif",
    "#if A\n    a;\n    #if B\n        b;\n    #endif\n#endif",
  ],
  [
    "a=1;\n  b=${c}+1;\n uv{i}=2;\n#if 0\n  It's  prose\n#endif",
    "a = 1;\n  b=${c}+1;\n uv{i}=2;\n#if 0\n  It's  prose\n#endif",
  ],
  [
    "// xshade-format off\na  =1;\n// xshade-format on\nb=2;",
    "// xshade-format off\na  =1;\n// xshade-format on\nb = 2;",
  ],
  ["a=1;b=__LINE__;", "a = 1; b = __LINE__;"],
])("formats %j", (source, expected) => {
  expect(format(source)).toBe(`${expected}\n`);
});

test("follows its options", () => {
  const options = { useTabs: true, braces: "next-line", lineWidth: 28, lineEnd: "\r\n" };
  expect(format("void f(){a;b=first*second+third*fourth;}", options)).toBe(
    "void f()\r\n{\r\n\ta;\r\n\tb = first * second +\r\n\t\tthird * fourth;\r\n}\r\n",
  );
});

test("any cut of a shader keeps its tokens and comments, and is settled after one run", () => {
  const tokens = (text) => scan(text).map((lexeme) => lexeme.text.trim());
  for (let at = 0; at < EVERY_CONSTRUCT.length; at += 11) {
    const source =
      EVERY_CONSTRUCT.slice(0, at) +
      ["/* c */", "// c\n", "\n#else\n", ""][at % 4] +
      EVERY_CONSTRUCT.slice(at + (at % 23));
    const options = { lineWidth: 30 + (at % 70) };
    const formatted = format(source, options);
    expect(tokens(formatted)).toEqual(tokens(source));
    expect(format(formatted, options)).toBe(formatted);
  }
});

test.each(["\n/* c */ float x;", "void main() {\n/* c */ #ifdef A\nx();\n#endif\n}"])(
  "a second run leaves the code after the comment of %j as it is",
  (source) => {
    expect(format(format(source))).toBe(format(source));
  },
);
