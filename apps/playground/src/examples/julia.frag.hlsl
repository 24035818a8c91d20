// The preview fills in "time" and "resolution".
cbuffer Frame : register(b0) {
  float2 resolution;
  float time;
};

static const int STEPS = 64;

float2 square(float2 z) {
  return float2(z.x * z.x - z.y * z.y, 2 * z.x * z.y);
}

float4 main(float4 position : SV_Position) : SV_Target {
  float2 z = (2 * position.xy - resolution) / resolution.y;
  float2 c = float2(-0.78, 0.16) + 0.03 * float2(cos(time), sin(time));

  int i = 0;
  for (; i < STEPS && dot(z, z) < 64; i++) z = square(z) + c;

  float escape = (i - log2(log2(max(dot(z, z), 2))) + 2) / STEPS;
  float3 tint = 0.5 + 0.5 * cos(5 * escape + float3(3.4, 2.6, 1.2));
  return float4(tint * saturate(5 * escape), 1);
}
