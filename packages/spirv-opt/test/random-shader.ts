/**
 * Random compute shaders full of what the optimizer rearranges: early returns, calls in loop headers,
 * constant conditions, fall-through, aggregates. Every variable is initialized, every index in range
 * and every loop bounded, so each shader has exactly one right result.
 */

const INVOCATIONS = 8;
export const WORDS = 8 * INVOCATIONS;

const PRELUDE = `#version 450
layout(local_size_x = ${INVOCATIONS}) in;
layout(binding = 0) buffer Data { uint data[]; };
struct Inner { uvec2 v; uint a[2]; };
struct Outer { uint x; Inner inner; };
const uint TABLE[4] = uint[](3u, 1u, 4u, 1u);
uint trace = 1u;
#define SLOT(i) data[gl_LocalInvocationID.x * 8u + ((i) & 3u)]
`;

export function randomShader(seed: number): string {
  let state = seed * 0x9e3779b1 + 1;
  const below = (count: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 12) % count;
  };
  const pick = <T>(...choices: T[]) => choices[below(choices.length)];
  const oneOf = (...makers: (() => string)[]) => pick(...makers)();
  let callable = 0;
  let counters = 0;

  const index = (mask: number) =>
    oneOf(
      () => `${below(mask + 1)}`,
      () => `${below(mask + 1)}`,
      () => `${pick("a", "b", "p")} & ${mask}u`,
    );
  const place = () =>
    oneOf(
      () => pick("a", "b", "q"),
      () => pick("a", "b", "trace"),
      () => `v[${index(3)}]`,
      () => `list[${index(3)}]`,
      () => pick("s.x", "s.inner.v.y", `s.inner.a[${index(1)}]`),
    );
  const leaf = () =>
    oneOf(
      place,
      place,
      () => `${pick(0, 1, 2, 7, 0x80000000, 0xffffffff)}u`,
      () => pick("p", `TABLE[${index(3)}]`, `SLOT(${below(4)}u)`),
    );
  const call = (depth: number) =>
    callable === 0
      ? leaf()
      : `f${below(callable)}(${value(depth)}, ${pick("a", "b", "s.x", "list[1]")}, s)`;

  function value(depth: number): string {
    if (depth === 0) return leaf();
    const next = () => value(below(depth));
    return oneOf(
      () => `(${next()} ${pick("+", "-", "*", "^", "&", "|")} ${next()})`,
      () => `(${next()} ${pick("<<", ">>", "/", "%")} ${1 + below(9)}u)`,
      () => `uint(int(${next()}) ${pick(">>", "/")} ${1 + below(9)})`,
      () => `uint(${pick("min", "max")}(${pick("int", "uint")}(${next()}), ${below(9)}))`,
      () => `uint(float(${next()} & 255u) * ${pick("0.5", "1.0", "3.0")})`,
      () => `(${condition(depth - 1)} ? ${next()} : ${next()})`,
      () => call(depth - 1),
    );
  }

  function condition(depth: number): string {
    const compare = () => `(${value(depth)} & 3u) ${pick("<", "==", "!=", ">=")} ${1 + below(2)}u`;
    const joined = () => `(${compare()} ${pick("&&", "||")} ${compare()})`;
    return oneOf(
      compare,
      compare,
      joined,
      () => `int(${leaf()}) < int(${leaf()})`,
      () => pick("true", "false"),
    );
  }

  const assignment = () =>
    oneOf(
      () => `${place()} ${pick("=", "+=", "^=")} ${value(2)};`,
      () => `${place()} = ${value(1)};`,
      () => `trace = trace * 31u + ${leaf()};`,
      () => `SLOT(${leaf()}) += ${value(1)};`,
      () =>
        pick(
          "v.xz = v.wy;",
          "v = v.yzwx;",
          "s.inner.v = v.zx;",
          "v.yw = s.inner.v;",
          "v = uvec4(s.inner.v, a, 2u);",
        ),
      () =>
        pick(
          "s = Outer(b, s.inner);",
          "list = TABLE;",
          "s.inner.a = uint[](a, list[2]);",
          "s = t;",
          "t = s;",
        ),
    );

  function block(depth: number, jumps: string[]): string {
    const statements = Array.from({ length: below(3) + (depth > 1 ? 1 : 0) }, () =>
      statement(depth, jumps),
    );
    if (below(4) === 0) statements.push(pick(...jumps, `return ${value(1)};`));
    return `{\n${statements.join("\n")}\n}`;
  }

  function statement(depth: number, jumps: string[]): string {
    if (depth === 0) return assignment();
    const arm = () => block(depth - 1, jumps);
    const body = () => block(depth - 1, ["break;", "continue;"]);
    const label = (text: string) =>
      `${text}: ${block(depth - 1, [...jumps, "break;"])} ${pick("", "break;")}`;
    const i = `i${counters++}`;
    return oneOf(
      assignment,
      () => `if (${condition(1)}) ${arm()}`,
      () => `if (${condition(1)}) ${arm()} else ${arm()}`,
      () => `for (uint ${i} = 0u; ${i} < 3u; ${i}++, b += ${value(1)}) ${body()}`,
      () => `{ uint ${i} = 0u; while (${i}++ < 3u && ${condition(1)}) ${body()} }`,
      () => `{ uint ${i} = 0u; do ${body()} while (${pick("false", `++${i} < 2u`)}); }`,
      () =>
        `switch (${value(1)} & 3u) { ${label("case 0u")} ${label("case 2u")} ${label(pick("default", "case 1u"))} }`,
    );
  }

  let source = PRELUDE;
  for (const count = 2 + below(3); callable < count; callable++) {
    source += `uint f${callable}(uint p, inout uint q, Outer t) {
uint a = ${pick("p", "1u")}, b = ${pick("q", "2u")};
uvec4 v = uvec4(a, 5u, b, p);
uint list[4] = uint[](p, 6u, 7u, q);
Outer s = t;
${Array.from({ length: 1 + below(3) }, () => statement(3, [])).join("\n")}
return a + b * 3u + v.x * 5u + v.w + list[1] + s.x + s.inner.v.x + s.inner.a[1];
}\n`;
  }
  return `${source}void main() {
uint base = gl_LocalInvocationID.x * 8u, q = SLOT(1u);
data[base + 4u] = f${callable - 1}(SLOT(0u), q, Outer(q, Inner(uvec2(1u, q), uint[](2u, 3u))));
data[base + 5u] = f${below(callable)}(2u, q, Outer(0u, Inner(uvec2(4u), uint[](q, 5u))));
data[base + 6u] = q;
data[base + 7u] = trace;
}\n`;
}
