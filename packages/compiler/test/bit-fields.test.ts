/** The bit functions on integers of 8, 16 and 64 bits, held against arithmetic on `bigint`. */
import { hasValidator, spirvVal } from "@x/fixtures/spirv-val";
import { describe, expect, test } from "vitest";
import { disassemble } from "@x/spirv";
import { canRunCompute, runCompute } from "../../../tools/run-compute/index.mjs";
import { compile } from "../src/index.js";

const HEADER = `#version 450
  #extension GL_EXT_shader_explicit_arithmetic_types : require
  #extension GL_EXT_long_vector : require`;
const SAMPLES = [0n, 1n, -1n, -2n, 0x50n, 0x8000n, 0x1_0000_0000n, 0x1234_5678_9abc_def0n];
const FIELD = 0x5a5a_5a5a_5a5a_5a5an;

function expected(sample, width, signed, fields) {
  const wrap = (n, bits = width) => (signed ? BigInt.asIntN(bits, n) : BigInt.asUintN(bits, n));
  const value = wrap(sample);
  const digits = BigInt.asUintN(width, value).toString(2).padStart(width, "0").split("");
  const first = digits.indexOf(value < 0n ? "0" : "1");
  return [
    BigInt(digits.filter((digit) => digit === "1").length),
    BigInt(first < 0 ? -1 : width - 1 - first),
    wrap(BigInt(`0b${digits.toReversed().join("")}`)),
    ...fields.flatMap(([offset, bits]) => {
      const mask = ((1n << BigInt(bits)) - 1n) << BigInt(offset);
      return [
        wrap(value >> BigInt(offset), bits),
        wrap((value & ~mask) | ((FIELD << BigInt(offset)) & mask)),
      ];
    }),
  ].map((n) => BigInt.asIntN(64, n));
}

describe.each([8, 16, 64].flatMap((width) => [`i${width}`, `u${width}`]))("%s", (name) => {
  const width = Number(name.slice(1));
  // Only long vectors have the fields of 64 bits.
  const vector = width < 64 ? `${name}vec2` : `vector<${name[0] === "u" ? "u" : ""}int64_t, 2>`;
  const fields = [
    [0, 0],
    [0, width],
    [3, 4],
    [width - 5, 5],
  ];
  const calls = [
    "bitCount(v)",
    "findMSB(v)",
    "bitfieldReverse(v)",
    ...fields.flatMap((field) => {
      const place = field.map((n) => (width < 64 ? `int${width}_t(${n})` : n)).join(", ");
      return [`bitfieldExtract(v, ${place})`, `bitfieldInsert(v, ${vector}(${FIELD}l), ${place})`];
    }),
  ];
  const source = `${HEADER}
    layout(binding = 0) buffer Results { int64_t results[]; };
    layout(binding = 1) buffer Samples { int64_t samples[]; };
    void main() {
      for (int i = 0, n = 0; i < samples.length(); i++) {
        ${vector} v = ${vector}(0, samples[i]);
        ${calls.map((call) => `results[n++] = int64_t(${call}[1]);`).join("\n")}
      }
    }`;
  const build = () => compile(source, { stage: "compute", target: "vulkan1.1" }).spirv;

  test.skipIf(!hasValidator)("the module is valid", () => {
    expect(spirvVal(build(), "vulkan1.1")).toBe("");
  });

  test.skipIf(!canRunCompute())("the values are right", () => {
    const [results] = runCompute(build(), [
      { binding: 0, words: new Uint32Array(2 * SAMPLES.length * calls.length) },
      { binding: 1, words: new Uint32Array(BigInt64Array.from(SAMPLES).buffer) },
    ]);
    expect([...new BigInt64Array(results.slice().buffer)]).toEqual(
      SAMPLES.flatMap((sample) => expected(sample, width, name[0] === "i", fields)),
    );
  });
});

test("OpenGL keeps the instruction of the core", () => {
  const source = `${HEADER}\nvoid main() { uint64_t v; bitCount(v); }`;
  const { spirv } = compile(source, { stage: "compute", target: "opengl" });
  expect(disassemble(spirv)).toMatch(/OpBitCount %long/);
});
