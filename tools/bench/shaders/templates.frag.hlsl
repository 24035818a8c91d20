// Follows the pasted headers: a deferred lighting pass, written with HLSL 2021's templates.
namespace stats {
template <typename T> T squared(T x) { return x * x; }
template <typename T> T remap(T x, T low, T high) { return saturate((x - low) / (high - low)); }

template <typename T> struct Mean {
  T sum;
  float weight;
  void add(T value, float w) { sum += value * w; weight += w; }
  T get() { return sum / max(weight, 1e-5); }
};

template <typename T, int N> struct Window {
  T values[N];
  T largest() {
    T best = values[0];
    [unroll] for (int i = 1; i < N; i++) best = max(best, values[i]);
    return best;
  }
};
}

struct Surface { float3 position, normal, view, albedo; float roughness, metalness; };

struct Radiance {
  float3 diffuse, specular;
  Radiance operator+(Radiance other) {
    Radiance sum = { diffuse + other.diffuse, specular + other.specular };
    return sum;
  }
  Radiance operator*(float3 factor) {
    Radiance product = { diffuse * factor, specular * factor };
    return product;
  }
};

struct Ggx {
  static float lobe(float nh, float roughness) {
    float a2 = stats::squared(stats::squared(roughness));
    return a2 / (3.14159265 * stats::squared(stats::squared(nh) * (a2 - 1) + 1));
  }
};
struct Blinn {
  static float lobe(float nh, float roughness) { return pow(nh, 2 / stats::squared(roughness)); }
};
struct Sheen {
  static float lobe(float nh, float roughness) {
    return (2 + 1 / roughness) * pow(1 - stats::squared(nh), 0.5 / roughness) / 6.2831853;
  }
};

template <typename Lobe> Radiance reflectLight(Surface s, float3 toLight) {
  float3 halfway = normalize(toLight + s.view);
  float3 f0 = lerp(0.04, s.albedo, s.metalness);
  float3 fresnel = f0 + (1 - f0) * pow5(1 - saturate(dot(halfway, s.view)));
  Radiance r = { s.albedo * (1 - s.metalness), fresnel * Lobe::lobe(saturate(dot(s.normal, halfway)), s.roughness) };
  return r * saturate(dot(s.normal, toLight));
}

struct PointLight {
  float3 position; float range; float3 color; float layer;
  float3 toward(float3 p) { return normalize(position - p); }
  float3 arriving(float3 p) { return color * stats::squared(1 - stats::remap(distance(p, position), 0.0f, range)); }
};
struct SpotLight {
  PointLight bulb; float3 axis; float cone;
  float3 toward(float3 p) { return bulb.toward(p); }
  float3 arriving(float3 p) { return bulb.arriving(p) * stats::remap(dot(-toward(p), axis), cone, 1.0f); }
};

cbuffer Frame { float4x4 toWorld; float4x4 toShadow; float3 eye; float time; uint2 lightCounts; float2 texel; };
StructuredBuffer<PointLight> pointLights;
StructuredBuffer<SpotLight> spotLights;
Texture2D<float4> albedoMap, normalMap;
Texture2D<float> depthMap, shadowMap;
SamplerState pointClamp;

template <typename T, int Radius> T blur(Texture2D<T> map, float2 uv) {
  stats::Mean<T> mean = (stats::Mean<T>)0;
  for (int y = -Radius; y <= Radius; y++)
    for (int x = -Radius; x <= Radius; x++)
      mean.add(map.SampleLevel(pointClamp, uv + texel * float2(x, y), 0), gaussian(float2(x, y), Radius));
  return mean.get();
}

template <int Taps> float shadow(float3 position) {
  float4 projected = mul(toShadow, float4(position, 1));
  stats::Window<float, Taps> window;
  [unroll] for (int i = 0; i < Taps; i++)
    window.values[i] = shadowMap.SampleLevel(pointClamp, projected.xy + texel * random2(position + i), 0);
  return step(projected.z, window.largest());
}

template <typename Lobe, typename Light, int Taps>
Radiance gather(Surface s, StructuredBuffer<Light> lights, uint count) {
  Radiance sum = (Radiance)0;
  for (uint i = 0; i < count; i++) {
    Light light = lights[i];
    sum = sum + reflectLight<Lobe>(s, light.toward(s.position)) * (light.arriving(s.position) * shadow<Taps>(s.position));
  }
  return sum;
}

template <typename Lobe> Radiance shade(Surface s) {
  return gather<Lobe, PointLight, 2>(s, pointLights, lightCounts.x) + gather<Lobe, SpotLight, 4>(s, spotLights, lightCounts.y);
}

float4 main(float2 uv : TEXCOORD0) : SV_Target {
  float4 albedo = blur<float4, 1>(albedoMap, uv), normal = normalMap.Sample(pointClamp, uv);
  float4 world = mul(toWorld, float4(2 * uv - 1, blur<float, 2>(depthMap, uv), 1));
  float3 position = world.xyz / world.w;
  Surface s = { position, normalize(normal.xyz), normalize(eye - position), albedo.rgb, normal.w, albedo.a };
  s.roughness = saturate(s.roughness + 0.1 * fbm(position + time));
  Radiance light;
  if (s.metalness > 0.5) light = shade<Ggx>(s);
  else if (s.roughness < 0.8) light = shade<Blinn>(s);
  else light = shade<Blinn>(s) + shade<Sheen>(s);
  return float4(light.diffuse + light.specular, 1);
}
