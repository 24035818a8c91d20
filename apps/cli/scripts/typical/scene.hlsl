#pragma pack_matrix(row_major)
#define GROUP 64
#if !defined(TAPS)
#define TAPS 2
#endif

typedef float3 Color;
struct Frame { float4x4 toClip; float3 sun; uint count; };
struct Particle {
  float3 position; float age;
  bool isAlive() { return age < 1.0f; }
};
struct Varyings { float4 position : SV_Position; float2 uv : TEXCOORD0; nointerpolation uint id : ID; };

[[vk::binding(0, 0)]] ConstantBuffer<Frame> frame : register(b0, space0);
StructuredBuffer<Particle> particles : register(t1);
RWStructuredBuffer<uint> counts : register(u2);
RWTexture2D<float4> target : register(u3);
Texture2D albedo : register(t4);
SamplerState linearWrap : register(s5);
cbuffer Material : register(b6) { half4 tint; float2 texel; int mode; };
static const float TAU = 2.0 * acos(-1.0);
static const float2 CORNER = normalize(float2(1, -1)) / sqrt(3.0);
groupshared float sums[GROUP];

namespace math {
template <typename T> T squared(T x) { return x * x; }
template <typename T, int N> struct Sum { T total; void add(T x) { total += x / N; } };
float luma(Color c) { return dot(c, float3(0.2, 0.7, 0.1)); }
float luma(float4 c) { return luma(c.rgb); }
void split(in float x, out float whole, inout float rest) { whole = floor(x); rest += frac(x); }
}

Varyings vertex(float3 position : POSITION, uint id : SV_VertexID) {
  Varyings result = (Varyings)0;
  const float3x3 turn = (float3x3)frame.toClip;
  result.position = mul(frame.toClip, float4(mul(position, turn), 1));
  result.uv = float2((id << 1) & 2, id % 2);
  return result;
}

float4 pixel(Varyings input) : SV_Target0 {
  float4 color = albedo.SampleLevel(linearWrap, input.uv, 0);
  if (color.a < 0.5 || input.id == 0u) discard;
  math::Sum<float4, TAPS> blurred = (math::Sum<float4, TAPS>)0;
  [unroll] for (int i = 0; i < TAPS; i++) blurred.add(albedo.Sample(linearWrap, input.uv + i * texel * CORNER));
  color = lerp(color, blurred.total * tint, step(frame.toClip._m00, TAU));
  while (color.a > 1 && mode != (1 << 2)) color.a *= 0.5h;
  float light = max(dot(normalize(frame.sun), -color.xyz), 0) + pow(abs(color.x), 2.2);
  return light > 1 ? color : float4(math::squared(color.rgb) / light, 1);
}

[numthreads(GROUP, 1, 1)]
void compute(uint3 id : SV_DispatchThreadID, uint local : SV_GroupIndex) {
  if (id.x >= frame.count) return;
  Particle p = particles[id.x];
  float whole, rest = 0;
  [loop] for (int i = 0; i < TAPS; ++i) math::split(math::luma(albedo.Load(int3(id.xy, i))), whole, rest);
  sums[local] = rest;
  GroupMemoryBarrierWithGroupSync();
  if (!p.isAlive()) InterlockedAdd(counts[0], asuint(sums[0]));
  else target[id.xy] = clamp(length(p.position), 0.0, 1.0);
}
