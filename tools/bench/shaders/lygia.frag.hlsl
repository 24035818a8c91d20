// Follows the pasted headers, and calls a few of their functions.

cbuffer Frame { float time; };

float4 main(float2 uv : TEXCOORD0) : SV_Target {
  float2 st = rotate(scale(uv, 1.5), time * 0.1);
  float noise = fbm(float3(st, time)) + 0.5 * snoise(float3(4.0 * st, time));
  float shape = starSDF(st, 5, 0.1) + 0.1 * noise;
  return float4(float3(saturate(shape), cubic(frac(time)), worley(st)), 1.0);
}
