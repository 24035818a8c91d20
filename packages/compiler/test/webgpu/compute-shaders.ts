/**
 * Each shader reads `f` and `n`, so that nothing folds, and appends its results with `put`.
 * A block at binding 2 holds the floats 1, 2, 3 and so on, so a value shows the offset it came from.
 */
export const FLOATS = [0.5, -1.25, 2, 3.75, -4.5, 0.125, 7, -0.75];
export const INTEGERS = [0, 1, 2, 3, -7, 5, 0x12345, -1];

const glsl = (globals, body, size = 1) => ({
  source: `#version 450
    layout(local_size_x = ${size}) in;
    layout(binding = 0) readonly buffer Inputs { float f[8]; int n[8]; };
    layout(binding = 1) buffer Outputs { float o[]; };
    int cursor = 0;
    void put(float x) { o[cursor++] = x; }
    void put(vec2 v) { put(v.x); put(v.y); }
    void put(vec3 v) { put(v.xy); put(v.z); }
    void put(vec4 v) { put(v.xy); put(v.zw); }
    void bits(uint x) { put(float(x >> 16)); put(float(x & 0xffffu)); }
    ${globals}
    void main() {
      vec4 a = vec4(f[0], f[1], f[2], f[3]), b = vec4(f[4], f[5], f[6], f[7]);
      ${body}
    }`,
  options: {},
});

const hlsl = (globals, body, size = 1) => ({
  source: `
    struct Inputs { float4 a, b; int4 n, m; };
    [[vk::binding(0)]] StructuredBuffer<Inputs> inputs;
    [[vk::binding(1)]] RWStructuredBuffer<float> o;
    static int cursor = 0;
    void put(float x) { o[cursor++] = x; }
    void put2(float2 v) { put(v.x); put(v.y); }
    void put4(float4 v) { put2(v.xy); put2(v.zw); }
    ${globals}
    [numthreads(${size}, 1, 1)] void main(uint id : SV_GroupIndex) {
      float4 a = inputs[0].a, b = inputs[0].b; int4 n = inputs[0].n, m = inputs[0].m;
      ${body}
    }`,
  options: { language: "hlsl" },
});

const SHADERS = {
  "out parameters": glsl(
    "void split(float x, out float whole, out float part) { whole = floor(x); part = x - whole; }",
    "float w[2]; split(a.w, w[n[1]], a.y); split(b.x, w[0], o[20]); put(a); put(w[0]); put(w[1]);",
  ),
  "inout parameters are copies": glsl(
    "float g; void bump(inout float x) { x += 1.0; g += 10.0; put(x); } void swap(inout vec2 p, inout vec2 q) { vec2 t = p; p = q; q = t; }",
    "g = a.x; bump(g); put(g); swap(a.wx, a.yz); put(a);",
  ),
  "an inout parameter that is never written is still copied back": glsl(
    "float g; void spoil(inout float x, float y) { g += y; }",
    "g = a.x; spoil(g, 1.0); put(g); spoil(a.y, a.y++); put(a);",
  ),
  "an out argument's index is evaluated once": glsl(
    "void set(inout float x, int by) { x += float(by); }",
    "float v[3] = float[](a.x, a.y, a.z); int i = n[0]; set(v[i++], i++); put(vec4(v[0], v[1], v[2], i));",
  ),
  "parameters that are written": glsl(
    "float sum(vec4 v, int count) { float s = 0.0; while (count-- > 0) { s += v.x; v = v.yzwx; } return s; }",
    "put(sum(a, n[3])); put(a);",
  ),
  "side effects in operands": glsl(
    "float next() { return f[cursor++]; }",
    "int i = n[1]; int j = i++; j += ++i * 3; float x = next() - next(); float y = (x += 2.0) * 2.0; put(vec4(i, j, x, y)); put((i--, j--, i + j));",
  ),
  "short circuits": glsl(
    "bool note(float x) { put(x); return x > 0.0; }",
    "put(float(note(a.y) && note(a.x))); put(float(note(a.z) || note(a.w))); put(float(note(b.x) || note(b.y) && note(b.z))); put(float(note(a.x) ^^ note(a.z)));",
  ),
  "conditionals with effects": glsl(
    "struct S { float x; vec2 y; };",
    "int i = n[1]; put(i > 0 ? i++ : i--); put(i); S s = a.x < 0.0 ? S(a.x, a.yz) : S(b.x, b.yz); put(s.y); put(a.y < 0.0 ? a : b);",
  ),
  "swizzle stores": glsl(
    "",
    "a.zx = a.xz; put(a); b.wyx *= a.xyz; put(b); a.wzy.xz = b.xy; put(a); b.yz++; put(b); a.zyx[n[2]] = 9.0; put(a); put(b.xw = a.yz);",
  ),
  "swizzle stores to a buffer": glsl(
    "layout(binding = 2) buffer B { vec4 v[2]; mat3 m; };",
    "v[n[1]].wy = a.xy; v[0].xz += b.zw; m[n[2]].zx = a.zw; m[0][n[1]] = b.x; put(v[1]);",
  ),
  "fall-through": glsl(
    "",
    "for (int i = 0; i < 6; i++) { float x = 0.0; switch (n[i]) { case 0: x += 1.0; case 1: x += 2.0; break; default: x += 4.0; case 2: x += 8.0; if (i == 2) break; case 3: x += 16.0; } put(x); }",
  ),
  "continue in a switch": glsl(
    "",
    "for (int i = 0; i < 5; i++) { switch (n[i]) { case 1: continue; case 2: int k; k = i * 2; put(k); case 3: k = 7; put(k); break; } put(i); }",
  ),
  loops: glsl(
    "",
    "int i = n[0]; do { if (i == 1) continue; put(i); } while (++i < 4); for (int p = 0, q = n[5]; p < q; p++, q--) { if (p == 1) continue; put(p * q + 1); } while (bool more = i-- > 2) put(i);",
  ),
  "early returns": glsl(
    "float find(float x) { for (int i = 0; i < 8; i++) if (f[i] > x) return f[i]; if (x > 9.0) return -1.0; else return -2.0; }",
    "put(vec3(find(a.z), find(b.z), find(20.0))); if (n[1] == 1) return; put(5.0);",
  ),
  "shadowed and reserved names": glsl(
    "float let(float fn) { return fn * 2.0; } float let(int var) { return float(var) * 3.0; } struct array { float loop; }; float select = 4.0;",
    "float f32 = let(a.x); { float f32 = f32 + let(n[2]); put(f32); } array ptr = array(select); float tmp = ptr.loop; put(tmp++ + f32);",
  ),
  "std140 arrays": glsl(
    "layout(binding = 2) uniform U { float s[3]; vec2 v[2]; vec3 t; float after; float grid[2][2]; };",
    "put(s[n[2]]); put(v[1]); put(t); put(after); put(grid[n[1]][1]); float copy[3] = s; put(copy[1]);",
  ),
  "std140 structures": glsl(
    "struct L { float x; vec2 y; }; struct M { L l[2]; float z; bool on; }; layout(binding = 2) uniform U { float first; M m[2]; float last; };",
    "M c = m[n[1]]; put(c.l[1].y); put(c.z); put(float(c.on)); put(m[0].l[n[1]].x); put(last);",
  ),
  "std140 mat2": glsl(
    "layout(binding = 2) uniform U { mat2 m; mat3x2 w; mat2 list[2]; };",
    "put(m * a.xy); put(w[n[2]]); put(w * a.xyz); put(list[n[1]][1]); put(m[1][n[0]]);",
  ),
  "std140 stores": glsl(
    "struct S { mat2 m; float x[2]; }; layout(std140, binding = 2) buffer B { S s[2]; float t[3]; };",
    "s[0] = s[1]; s[n[1]].m = mat2(a); s[1].m[1].y = b.x; t = float[](a.x, a.y, a.z); t[n[1]]++; put(s[0].x[1]);",
  ),
  "row_major loads": glsl(
    "layout(row_major, binding = 2) uniform U { mat4 m; mat2x3 w; layout(column_major) mat2x3 c; mat3x2 list[2]; };",
    "put(m * a); put(m[n[1]]); put(w[1]); put(c[1]); put(list[n[1]] * a.xyz); put(w[n[1]][2]);",
  ),
  "row_major stores": glsl(
    "layout(row_major, binding = 2) buffer B { mat3x2 m; mat2x4 w; };",
    "m[n[1]] = a.xy; m[2][0] = b.z; w = mat2x4(a, b); w[1].zx = a.xy; m *= 2.0; put(m[0]);",
  ),
  "explicit offsets": glsl(
    "layout(binding = 2) buffer B { layout(offset = 8) float x; layout(offset = 48) vec3 v; layout(align = 32) float y; vec3 rest[]; };",
    "put(x); put(v); put(y); put(rest[n[2]]); put(rest.length());",
  ),
  "scalar layout": glsl(
    "#extension GL_EXT_scalar_block_layout : require\nlayout(scalar, binding = 2) buffer B { float x; vec3 v[2]; mat2x3 m; };",
    "put(v[n[1]]); put(m[1]); v[0].zx = a.xy; m[n[0]] = b.xyz; m *= 2.0;",
  ),
  "inverse and determinant": glsl(
    "",
    "mat4 m = mat4(a, b, a.wxzy, b.yzxw); mat3 k = mat3(m); put(inverse(mat2(a)) * b.xy); put(inverse(k) * b.xyz); put(inverse(m)[0]); put(inverse(m)[1]); put(inverse(m)[2]); put(inverse(m)[3]); put(determinant(k));",
  ),
  "matrix arithmetic": glsl(
    "",
    "mat2 m = mat2(a), k = mat2(b); put(vec4(m / k)); put(vec4(2.0 - m)); put(vec4(matrixCompMult(m, k))); m *= k; m++; put(vec4(-m)); a.xy *= k; put(a); put(outerProduct(a.xyz, b.xy)[1]);",
  ),
  constructors: glsl(
    "",
    "put(mat3(mat2(a))[2]); put(mat3x2(a.x)[1]); put(mat2x3(a, b.xy)[1]); put(vec4(ivec2(a.yw), bvec2(n[0], n[4]))); put(float(b)); put(mat4(mat2x3(a, b))[1]);",
  ),
  "mod of negative numbers": glsl(
    "",
    "put(mod(a, b)); put(mod(b, a.z)); put(n[5] % n[3]); put(n[4] / n[2]); put(fract(b));",
  ),
  rounding: glsl(
    "",
    "put(roundEven(b)); put(trunc(a)); put(ceil(a)); put(sign(b)); vec4 whole; put(modf(a, whole)); put(whole); ivec4 e; put(frexp(a, e)); put(ldexp(b, e));",
  ),
  "blending functions": glsl(
    "",
    "put(mix(a, b, a.x)); put(mix(a, b, lessThan(a, b))); put(clamp(a, b.w, b.y)); put(step(a.x, b)); put(smoothstep(b.x, b.z, a)); put(max(a, b.y));",
  ),
  "geometry and angles": glsl(
    "",
    "put(atan(a, b)); put(reflect(a.xyz, normalize(b.xyz))); put(refract(normalize(a), normalize(b), a.x)); put(vec4(normalize(a.y), dot(a.x, b.x), reflect(a.x, b.y), faceforward(a.x, a.y, a.z))); put(inversesqrt(b.z));",
  ),
  "bit operations": glsl(
    "",
    "uint u = uint(n[6]); bits(bitfieldReverse(u)); bits(bitfieldInsert(u, 5u, n[2], n[3])); put(bitfieldExtract(n[4], n[1], n[3])); put(vec4(findMSB(n[4]), findLSB(n[0]), findMSB(u), bitCount(n[7]))); put(n[4] >> n[1]); bits(-u); put(vec2(ivec2(n[3], n[4]) << 2u & 12));",
  ),
  "carries and wide products": glsl(
    "",
    "uint c, h, l; bits(uaddCarry(uint(n[7]), uint(n[5]), c)); bits(c); bits(usubBorrow(1u, uint(n[2]), c)); bits(c); umulExtended(uint(n[4]), uint(n[6]), h, l); bits(h); bits(l); int sh, sl; imulExtended(n[4], n[6] << 14, sh, sl); bits(uint(sh)); bits(uint(sl));",
  ),
  packing: glsl(
    "",
    "bits(packHalf2x16(a.xy)); bits(packSnorm4x8(b)); put(unpackUnorm4x8(uint(n[6]))); put(unpackSnorm2x16(uint(n[4]))); bits(floatBitsToUint(a.y)); put(float(isinf(intBitsToFloat(n[1] * 0x7f800000)))); put(float(isnan(intBitsToFloat(n[7]))));",
  ),
  "equality of aggregates": glsl(
    "struct S { vec2 v; float x[2]; mat2 m; };",
    "S s = S(a.xy, float[](a.z, a.w), mat2(b)), t = s; put(float(s == t)); t.m[1][n[1]] = 0.0; put(vec4(s == t, s != t, s.x == t.x, a != b)); put(vec4(not(equal(a, a.xxzz))));",
  ),
  "constant tables and global initializers": glsl(
    "const vec2 TABLE[3] = vec2[](vec2(1, 2), vec2(3, 4), vec2(5, 6)); float base = f[3] * 2.0; layout(constant_id = 1) const int K = 3; const int TWICE = K * 2;",
    "put(TABLE[n[2]]); put(base); put(TWICE + n[1]); put(TABLE.length());",
  ),
  "atomics in a buffer": glsl(
    "layout(binding = 2) buffer B { uint u[3]; int i; };",
    "u[0] = 6u; u[1] = 1u; i = n[4]; put(atomicAdd(u[0], 3u)); put(atomicCompSwap(u[0], 9u, 4u)); put(atomicCompSwap(u[0], 9u, 5u)); put(atomicXor(u[n[1]], 7u)); put(atomicMax(i, n[2])); put(atomicExchange(i, 8)); u[1] += 2u; put(vec3(u[0], u[1], i));",
  ),
  "atomics in workgroup memory": glsl(
    "shared int total; shared uint seen[2];",
    "uint id = gl_LocalInvocationIndex; if (id == 0u) { total = 0; seen = uint[](0u, 0u); } barrier(); atomicAdd(total, n[id]); atomicOr(seen[id & 1u], 1u << id); barrier(); if (id == 0u) put(vec3(total, seen[0], seen[1]));",
    8,
  ),
  "a reduction with barriers": glsl(
    "shared float part[8]; void sync() { memoryBarrierShared(); barrier(); }",
    "uint id = gl_LocalInvocationID.x; part[id] = f[id]; sync(); for (uint step = gl_WorkGroupSize.x / 2u; step > 0u; step >>= 1) { if (id < step) part[id] += part[id + step]; sync(); } o[gl_GlobalInvocationID.x] = part[id] * float(gl_NumWorkGroups.x);",
    8,
  ),
  "HLSL matrices": hlsl(
    "",
    "float2x4 w = float2x4(a, b); put2(mul(w, a)); put4(mul(b.xy, w)); float2x2 k = float2x2(a) * float2x2(b); k._m01_m10 = k._11_22; put4(float4(k[0], k[1])); put2(abs(k)[n.y]);",
  ),
  "HLSL constant buffers": hlsl(
    "[[vk::binding(2)]] cbuffer C { float x; float2 y; float list[2]; float4x4 cm; row_major float2x4 rm; };",
    "put(x); put2(y); put(list[n.y]); put4(cm[1]); put4(rm[1]); put4(mul(cm, a));",
  ),
  "HLSL intrinsics": hlsl(
    "",
    "put4(saturate(a)); put4(lerp(a, b, a.x)); put4(fmod(abs(a), abs(b))); put4(frac(b)); put(rcp(a.z)); put(log10(b.z)); put4(mad(a, b, a)); float s, c; sincos(a.x, s, c); put(s); put(c); put4(sign(b)); put(countbits(m.z));",
  ),
  "HLSL conversions and selection": hlsl(
    "void twice(inout float x, out int sign) { sign = x < 0 ? -1 : 1; x *= 2; }",
    "put4(a > b ? a : n); put4((a > 0) && (b > 0)); put(any(n) + all(n)); float s; twice(a.y, s); put(s); put4(a); put4(b.x); put2(a.z.xx);",
  ),
  "HLSL structures and methods": hlsl(
    "struct Counter { float total; float add(float x) { total += x; return total; } float twice() { return total * 2; } };",
    "Counter c = (Counter)0, list[2] = { c, c }; c.add(a.w); put(c.add(b.x)); put(c.total); list[n.y].add(a.x); put(list[1].twice());",
  ),
  "HLSL byte addresses": hlsl(
    "[[vk::binding(2)]] RWByteAddressBuffer raw;",
    "put2(asfloat(raw.Load2(n.z * 4))); raw.Store3(16, asuint(a.xyz)); uint size; raw.GetDimensions(size); put(size);",
  ),
  "HLSL integer matrices and remainders": hlsl(
    "[[vk::binding(2)]] RWStructuredBuffer<int2x3> ints;",
    "ints[0][n.y] = m.xyz; ints[1] = ints[0]; put(ints[1][0][1]); put4(ints[1][1].xyzz); put(m.x % 4); put(fmod(a.y, 1)); ints[0] = ints[1] = 0;",
  ),
  "HLSL signed atomics on bytes": hlsl(
    "[[vk::binding(2)]] RWByteAddressBuffer bytes;",
    "int was; bytes.InterlockedMin(0, m.x); bytes.InterlockedMax(0, m.w, was); put(was); put(asint(bytes.Load(0))); bytes.Store(0, 0);",
  ),
  "HLSL interlocked operations": hlsl(
    "groupshared uint total;",
    "if (id == 0) total = 0; GroupMemoryBarrierWithGroupSync(); InterlockedAdd(total, id + 1); GroupMemoryBarrierWithGroupSync(); o[id] = total + id;",
    4,
  ),
  "effects in operands, in order": glsl(
    "float g = 0.0; float next() { return g += 1.0; } float peek() { return g; }",
    "float tmp = a.x; put(vec2(tmp, ++tmp)); put(g + next() + g); put(vec3(peek(), next(), peek())); g += next(); put(g); float v[2] = float[](1, 2); int i = n[0]; v[i++] = float(i); put(v[0]); put(n[1] > 0 || next() > 0.0 ? g : next()); put(a.x = a.y = next()); put(a);",
  ),
  "effects in the parts of loops": glsl(
    "int calls = 0; bool more(int i) { calls++; return i < 3; }",
    "for (int i = 0; more(i); i++, calls += 10) { if (i == n[1]) continue; put(float(i)); } int k = 0; do { if (k == 1) continue; put(float(k)); } while (more(++k)); put(float(calls));",
  ),
  "a long chain of else if": glsl(
    "",
    `for (int k = n[1]; k < 90; k += 22) { int t = 0; ${Array.from({ length: 70 }, (_, i) => `if (t++ == k) { put(${i}.0); if (k > 60) break; }`).join(" else ")} else put(-1.0); }`,
  ),
  "a long sum, and a deep one": glsl(
    "",
    `put(${Array(300).fill("a.x").join(" + ")}); put(${"(a.y + ".repeat(150)}a.z${")".repeat(150)});`,
  ),
  "rows and columns by a variable index": glsl(
    "layout(binding = 2, std430, row_major) buffer M { mat3x2 wide; mat2 square; };",
    "put(wide[n[2]]); wide[n[1]] = a.xy; square[n[1]][n[0]] = a.w; a.wzy[n[1]] = b.x; put(a); square++; put(square[1]);",
  ),
  "the scalar layout": {
    ...glsl(
      "struct P { vec3 v; vec2 w; }; layout(binding = 2, scalar) buffer S { float lead; vec3 list[2]; mat3 m; P ps[]; };",
      "put(list[n[1]]); put(m[n[2]]); put(ps[n[1]].w); ps[0] = ps[2]; list[0] = m * a.xyz;",
    ),
    options: { preamble: "#extension GL_EXT_scalar_block_layout : require\n" },
  },
  "a barrier under a condition from memory": glsl(
    "shared int count; shared float cells[4];",
    "uint id = gl_LocalInvocationIndex; if (id == 0u) count = n[2]; barrier(); if (gl_WorkGroupID.x > 0u) return; for (int i = 0; i < count; i++) { cells[id] = float(id) + float(i); barrier(); o[id + 4 * i] = cells[3u - id]; barrier(); }",
    4,
  ),
  "atomics on a vector's component, and a copy of their structure": glsl(
    "struct T { uvec2 pair; int list[6]; }; shared T t;",
    "t = T(uvec2(1, 2), int[](1, 2, 3, 4, 5, 6)); atomicAdd(t.pair.y, 5u); atomicMax(t.list[n[2]], 9); T c = t; put(vec2(c.pair)); put(float(c.list[2] + c.list[5]));",
  ),
  "HLSL buffers as values": hlsl(
    `[[vk::binding(2)]] RWStructuredBuffer<float> other;
    struct Holder { RWStructuredBuffer<float> to; float gain; void set(uint i) { to[i] = gain; } };
    RWStructuredBuffer<float> pick(bool first) { if (first) return o; return other; }
    float at(RWStructuredBuffer<float> from, uint i) { return from[i]; }
    void bump(inout float x) { x += 100; }`,
    "RWStructuredBuffer<float> b2 = other; put(at(b2, 3)); b2 = pick(n.y > 0); put(at(b2, 0)); Holder h; h.to = pick(n.x > 0); h.gain = a.w; h.set(5); bump(h.to[6]); h.to[7] += a.x; put(at(other, 5));",
  ),
  "HLSL matrices of integers, booleans and one row": hlsl(
    "",
    "int2x2 k = int2x2(n) + int2x2(m); k *= 2; k++; put4(float4(k[0], (-k)[1])); bool2x2 big = k > 5; put(any(big) + 2 * all(big)); put2(transpose(k)[n.y]); float1x3 r = float1x3(a.xyz); put2((r * 2)[0].yz); put2(float2x2(k)[1]); put2(mul(k, n.zw));",
  ),
  "HLSL remainders have the dividend's sign": hlsl(
    "",
    "put4(fmod(a * 3, b)); put4((a * 3) % b); put(m.x % n.w); put(m.y % -n.w);",
  ),
  "HLSL logic with effects": hlsl(
    "static int calls = 0; bool touch() { calls++; return true; } float count() { return ++calls; }",
    "if (n.x > 0 && touch()) put(1); if (n.y > 0 || touch()) put(2); put(calls); put(n.y > 0 ? count() : count()); put(calls);",
  ),
  "HLSL members in the padding of others": hlsl(
    "[[vk::binding(2)]] cbuffer C { float list[2]; float after; float2x3 narrow; float last; int2x3 whole; float3x1 column; };",
    "put(list[n.y]); put(after); put2(narrow[n.y].xz); put(last); put2(asfloat(whole[1].xz)); put(column[n.z][0]);",
  ),
};

/** These use what HLSL 2021 forbids. */
const BEFORE_2021 = ["HLSL conversions and selection"];

const inDxcDialect = Object.entries(SHADERS)
  .filter(([, { options }]) => options.language === "hlsl")
  .map(([name, { source }]) => [
    `${name}, in DXC's dialect`,
    { source, options: { hlslVersion: BEFORE_2021.includes(name) ? "2018" : "2021" } },
  ]);

export const COMPUTE_SHADERS = { ...SHADERS, ...Object.fromEntries(inDxcDialect) };
