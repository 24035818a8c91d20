cbuffer Camera : register(b0) {
  float4x4 viewProjection;
  float4x4 model;
};

struct Vertex {
  float3 position : POSITION;
  float3 normal : NORMAL;
};

struct Varyings {
  float4 position : SV_Position;
  float3 normal : NORMAL;
};

Varyings main(Vertex input) {
  Varyings output;
  float4 world = mul(model, float4(input.position, 1));
  output.position = mul(viewProjection, world);
  output.normal = normalize(mul((float3x3)model, input.normal));
  return output;
}
