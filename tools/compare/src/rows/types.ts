/** Each numeric type under each operator, in each conversion, and in each kind of storage. */
import type { Stage } from "@x/intermediate";
import type { Probe, Row } from "./probe.js";

/** Each with the prefix of its vectors. */
const SCALARS: Readonly<Record<string, string>> = {
  bool: "b",
  int: "i",
  uint: "u",
  float: "",
  double: "d",
  int8_t: "i8",
  uint8_t: "u8",
  int16_t: "i16",
  uint16_t: "u16",
  int64_t: "i64",
  uint64_t: "u64",
  float16_t: "f16",
  bfloat16_t: "bf16",
  floate5m2_t: "fe5m2",
  floate4m3_t: "fe4m3",
  floate2m1_t: "fe2m1",
  floate2m3_t: "fe2m3",
  floate3m2_t: "fe3m2",
  floatue8m0_t: "fue8m0",
  floatmxint8_t: "fmxint8",
};
const NAMES = Object.keys(SCALARS);

const SHAPES: Readonly<Record<string, (scalar: string) => string | null>> = {
  scalar: (scalar) => scalar,
  vector: (scalar) => `${SCALARS[scalar]}vec3`,
  matrix: (scalar) => (/^(float|double|float16_t)$/.test(scalar) ? `${SCALARS[scalar]}mat3` : null),
  long: (scalar) => `vector<${scalar}, 6>`,
  longShort: (scalar) => `vector<${scalar}, 3>`,
  coopvec: (scalar) => `coopvecNV<${scalar}, 6>`,
  coopmat: (scalar) => `coopmat<${scalar}, gl_ScopeSubgroup, 16, 8, gl_MatrixUseAccumulator>`,
};

const ARITHMETIC = "+ - * / % << >> & | ^".split(" ");
const BINARY = [...ARITHMETIC, ..."< >= == != && ^^".split(" ")];
const UNARY =
  "-a +a ~a !a a++ --a a[1] a[i] a.x a.zx a.length() (i>0?a:a) a[i]=a[0] a.zx=a.xy".split(" ");

/** `T` is the type. */
const STORAGES: readonly (readonly [
  Stage,
  declarations: string,
  statements: string,
  ...extensions: string[],
])[] = [
  ["fragment", "flat in T v; out T w;", "w = v;"],
  ["vertex", "in T v; out B { T m; } w;", "w.m = v;"],
  ["compute", "uniform B { float f; T m; T n[2]; } v;", "T x = v.n[1];"],
  ["compute", "layout(push_constant) uniform B { float f; T m; T n[2]; } v;", "T x = v.m;"],
  ["compute", "buffer B { float f; T m; T n[]; } v;", "v.n[1] = v.m;"],
  [
    "compute",
    "struct S { T m; T n[2]; }; layout(scalar) buffer B { S a; S b; } v;",
    "v.a = v.b; S s = v.a; v.b = s;",
  ],
  ["compute", "layout(buffer_reference) buffer B { float f; T m; T n[]; };", "B v; v.n[1] = v.m;"],
  ["compute", "shared T v;", "T x = v;"],
  ["compute", "shared B { float f; T m; } v;", "T x = v.m;", "GL_EXT_shared_memory_block"],
  ["compute", "T v = {};", "T x = {}; v = x;", "GL_EXT_null_initializer"],
  ["compute", "const T v = T(1.5); const T w[2] = T[2](v, T(3));", "int i; T x = w[i];"],
  ["compute", "layout(constant_id = 1) const T v = T(2);", "T x = v;"],
  ["compute", "T f(T a, out T b, const in T c) { b = c; return a; }", "T x; x = f(x, x, x);"],
  ["compute", "struct S { T m; };", "S a, b; bool same = a == b;"],
  ["compute", "", "T x; switch (x) { case T(1): break; case T(-2): x = T(0); }"],
  ["compute", "", "T x; float a[4]; a[x] = 1.0; vec4 v; v[x] = 1.0;"],
  ["compute", "", 'T x; debugPrintfEXT("%d", x);', "GL_EXT_debug_printf"],
  ["task", "taskPayloadSharedEXT T v;", "T x; v = x; EmitMeshTasksEXT(1, 1, 1);"],
  ["closest-hit", "rayPayloadInEXT T v; hitAttributeEXT T w;", "v = w;"],
];

function probe(
  name: string,
  rows: Row[],
  stage: Stage = "compute",
  extensions: string[] = [],
): Probe {
  return { name: `type ${name}`, stage, version: "460", extensions, rows };
}

/** Variables, constants and specialization constants take different paths through a compiler. */
function withOperands(a: string, b: string, expression: string): Record<string, Row> {
  const statements = `${expression};`;
  return {
    variable: { statements: `${a} a; ${b} b; int i; ${statements}` },
    constant: {
      statements: `const ${a} a = ${a}(-7.5); const ${b} b = ${b}(2); int i; ${statements}`,
    },
    specialized: {
      declarations: `layout(constant_id = 1$) const int s$ = 3;`,
      statements: `const ${a} a = ${a}(s$); const ${b} b = ${b}(s$); int i; ${statements}`,
    },
  };
}

function byOperands(name: string, rows: Record<string, Row>[]): Probe[] {
  return Object.keys(rows[0]).map((kind) =>
    probe(
      `${name} ${kind}`,
      rows.map((row) => row[kind]),
    ),
  );
}

function probesOf(scalar: string, shape: (scalar: string) => string | null): Probe[] {
  const type = shape(scalar);
  if (!type) return [];
  const others = NAMES.map(shape).filter((other) => other !== null);
  const kept = (expression: string): string => `${type} r = ${type}(${expression})`;
  return [
    ...byOperands(`${type} operators`, [
      ...UNARY.map((text) => withOperands(type, type, kept(text))),
      ...BINARY.map((op) => withOperands(type, type, kept(`a ${op} b`))),
      ...ARITHMETIC.flatMap((op) =>
        [kept(`a ${op} b`), kept(`b ${op} a`), `a ${op}= b`].map((text) =>
          withOperands(type, scalar, text),
        ),
      ),
    ]),
    ...byOperands(
      `${type} constructed`,
      others.map((other) => withOperands(other, other, kept("a"))),
    ),
    ...byOperands(
      `${type} converted`,
      others.map((other) => withOperands(other, other, `${type} r = a`)),
    ),
    ...byOperands(
      `${type} mixed`,
      others.map((other) => withOperands(type, other, kept("a + b"))),
    ),
    ...STORAGES.map(([stage, declarations, statements, ...extensions], i) => {
      const fill = (text: string): string => text.replace(/\bT\b/g, type);
      return probe(
        `${type} storage #${i}`,
        [{ declarations: fill(declarations), statements: fill(statements) }],
        stage,
        extensions,
      );
    }),
  ];
}

export function typeProbes(): Probe[] {
  return NAMES.flatMap((scalar) =>
    Object.values(SHAPES).flatMap((shape) => probesOf(scalar, shape)),
  );
}
