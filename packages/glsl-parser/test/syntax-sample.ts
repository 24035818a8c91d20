/** A shader that has every kind of node but errors. It parses; it need not be meaningful. */
export const EVERY_CONSTRUCT = `#version 460
#extension GL_EXT_spirv_intrinsics : enable
#extension GL_KHR_cooperative_matrix : enable
#pragma optimize(off)
precision highp float; // A comment.
layout(local_size_x = 2 * 4, shared) in;
invariant a, b;
struct Light { vec3 color, direction[2]; float power; };
layout(std430) buffer Data { Light lights[]; } data[2];
subroutine(A, B) float[2] prototype(in float, const int n[3], ...);
spirv_instruction(extensions = ["SPV_X", "a\\n"], id = 1) void raw(spirv_type(id = 21, 32, int) x);
coopmat<float, 3, 8 + 8, 16, 0> matrix;
const int table[2][2] = { { 1, 0x2u }, { -(-3), 4 } };;
[[inline]] void main(void) {
  Light pair[2] = Light[2](data[0].lights[0], Light(vec3(1.0), x, 1e3));
  [[unroll, dependency_length(4)]] for (int i = 0; bool go = i < 4; i++, --j) continue;
  for (;;) {}
  while (!done && a ^^ b) x <<= a ? (b, c) : d - (e - f);
  do { break; } while (false);
  switch (pair.length()) { case 1: default: discard; }
  if (a) return; else if (b) return - -x; else { ; }
}
`;
