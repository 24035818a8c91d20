cbuffer Blur : register(b0) {
  float2 direction;
  float strength;
};

Texture2D<float4> source : register(t1);
SamplerState linearClamp : register(s2);

struct Input {
  float4 position : SV_Position;
  float2 uv : TEXCOORD0;
};

static const float WEIGHTS[3] = { 0.375, 0.25, 0.0625 };

float4 tap(Texture2D<float4> image, float2 uv) {
  return image.Sample(linearClamp, saturate(uv));
}

float4 main(Input input) : SV_Target {
  float4 centre = tap(source, input.uv);
  float4 sum = centre * WEIGHTS[0];
  [unroll] for (int i = 1; i < 3; i++) {
    sum += (tap(source, input.uv + direction * i) + tap(source, input.uv - direction * i)) * WEIGHTS[i];
  }
  return lerp(centre, sum, strength);
}
