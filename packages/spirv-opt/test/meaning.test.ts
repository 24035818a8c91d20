/** Runs shaders on a Vulkan driver: what they compute must not depend on the optimizer. */
import { fixtures } from "@x/fixtures";
import { describe, expect, test } from "vitest";
import { WORDS, randomShader } from "./random-shader.js";
import {
  LEVELS,
  canRunCompute,
  hasValidator,
  expectValid,
  optimized,
  runCompute,
} from "./support.js";

const { emitted } = fixtures(import.meta.url);

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const randomModule = (seed, options = {}) =>
  emitted(randomShader(seed), { stage: "compute", ...options });

describe.skipIf(!canRunCompute())("on a driver", () => {
  const words = Uint32Array.from(
    { length: WORDS },
    (_, at) => Math.imul(at + 1, 0x9e3779b1) >>> (at % 29),
  );
  const run = (spirv) => runCompute(spirv, [{ binding: 0, words }])[0];

  test.each(seeds(8))("random shader %i", (seed) => {
    const module = randomModule(seed);
    const expected = run(module);
    expect(expected).not.toEqual(words);
    for (const level of LEVELS) expect(run(optimized(module, level))).toEqual(expected);
  });

  test("folded arithmetic equals the driver's", () => {
    const module = emitted(
      `#version 450
      layout(binding = 0) buffer Data { uint data[]; };
      uint at = 0u;
      void put(uint x) { data[at++] = x; }
      void put(float x) { put(floatBitsToUint(x)); }
      void mixed(int a, int b, float x, float y) {
        put(uint(a / b)); put(uint(a) % uint(b)); put(uint(a >> 3)); put(uint(a * b - ~a));
        put(uint(clamp(a, -5, 9) + abs(b))); put(min(uint(a), uint(b))); put(uint(a < b));
        put(x + y); put(x * y); put(x - y); put(-x); put(float(a)); put(float(uint(a)));
        put(uint(int(x))); put(floor(x)); put(ceil(y)); put(step(x, y)); put(max(x, y));
        put(uint(any(lessThan(vec2(x, y), vec2(y))))); put((vec3(x, y, 1.0) * y).zx.y);
      }
      void main() { mixed(-17, 5, -2.7, 0.1); mixed(0x7fffffff, -3, 16777216.0, 1.5); mixed(0, 1, 3.0, -1.25); }`,
      { stage: "compute" },
    );
    expect(run(optimized(module, "performance"))).toEqual(run(module));
  });

  /** Buffers a and b hold 1, 2 and 10, 20; gives both afterwards. Unoptimized, these cannot run. */
  function runHlsl(source, level) {
    const module = emitted(
      `RWStructuredBuffer<uint> a : register(u0);
       RWStructuredBuffer<uint> b : register(u1);
       ${source.replace("void main", "[numthreads(1, 1, 1)] void main")}`,
      { stage: "compute", language: "hlsl" },
    );
    const buffers = [Uint32Array.of(1, 2), Uint32Array.of(10, 20)].map((each, binding) => ({
      binding,
      words: each,
    }));
    return runCompute(optimized(module, level), buffers).flatMap((each) => [...each]);
  }

  test.each([
    [
      "a parameter",
      "void add(RWStructuredBuffer<uint> to, uint x) { to[1] += x; } void main() { add(a, 5); add(b, a[1]); }",
      [1, 7, 10, 27],
    ],
    [
      "a reassigned local",
      "void main() { RWStructuredBuffer<uint> x = a; x[0] = 3; x = b; x[1] = x[0] + a[0]; }",
      [3, 2, 10, 13],
    ],
    [
      "a member and a static",
      `struct Job { RWStructuredBuffer<uint> to; uint at; }; static Job job;
       void work() { if (job.to[0] > 5) return; job.to[job.at] = 99; }
       void main() { job.to = a; job.at = 1; work(); job.to = b; work(); }`,
      [1, 99, 10, 20],
    ],
    [
      "a result that is chosen at run time",
      `RWStructuredBuffer<uint> pick(uint x) { if (x == 1) return b; return a; }
       void main() { pick(a[0])[1] = 7; InterlockedAdd(pick(a[1])[0], 4); }`,
      [5, 2, 10, 7],
    ],
    [
      "a local that a loop swaps",
      `void main() { RWStructuredBuffer<uint> x = a, y = b; uint n = a[1] + 1;
         for (uint i = 0; i < n; i++) { x[0] += y[0]; RWStructuredBuffer<uint> t = x; x = y; y = t; } }`,
      [32, 2, 21, 20],
    ],
    [
      "an array under a loop counter",
      `void main() { RWStructuredBuffer<uint> all[2] = { a, b }; uint last = 0;
         for (uint i = 0; i < 2; i++) { last = all[i][1]; if (last == 2) continue; all[i][0] += i; }
         a[0] = last; }`,
      [20, 2, 11, 20],
    ],
    [
      "an array under any index",
      "void main() { RWStructuredBuffer<uint> all[3] = { a, a, b }; all[a[0]] = b; all[a[0]][0] = 4; all[a[1] - 2][1] = 6; }",
      [1, 6, 4, 20],
    ],
  ])("a buffer in %s", (_, source, expected) => {
    for (const level of ["legalize", "size"]) expect(runHlsl(source, level)).toEqual(expected);
  });
});

describe.skipIf(!hasValidator)("validity", () => {
  test.each(seeds(30))("random shader %i, optimized again at each level", (seed) => {
    let module = randomModule(seed, [{}, { debug: "lines" }, { nonSemantic: "source" }][seed % 3]);
    for (const level of ["size", "legalize", "performance"]) {
      module = optimized(module, level);
      expectValid(module);
    }
  });
});
