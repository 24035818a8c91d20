#version 450
#extension GL_GOOGLE_include_directive : require
#include "include/color.glsl"

// Cook-Torrance shading with point lights, one of which casts a shadow.

#define MAX_LIGHTS 8
const float PI = 3.14159265;

layout(constant_id = 0) const bool USE_SHADOWS = true;

struct Light {
  vec3 position;
  float range;
  vec3 color;
  float intensity;
};

layout(std140, set = 0, binding = 1) uniform Scene {
  mat4 shadowMatrix;
  vec3 eye;
  int lightCount;
  Light lights[MAX_LIGHTS];
} scene;

layout(set = 1, binding = 0) uniform sampler2D baseColorMap;
layout(set = 1, binding = 1) uniform sampler2D metalRoughMap;
layout(set = 1, binding = 2) uniform sampler2DShadow shadowMap;

layout(location = 0) in vec3 worldPosition;
layout(location = 1) in vec3 worldNormal;
layout(location = 2) in vec2 surfaceUv;
layout(location = 0) out vec4 fragColor;

float distribution(float nDotH, float roughness) {
  float a2 = pow(roughness, 4.0);
  float d = nDotH * nDotH * (a2 - 1.0) + 1.0;
  return a2 / (PI * d * d);
}

float visibility(float nDotV, float nDotL, float roughness) {
  float k = (roughness + 1.0) * (roughness + 1.0) / 8.0;
  return 0.25 / (mix(nDotV, 1.0, k) * mix(nDotL, 1.0, k));
}

vec3 fresnel(float vDotH, vec3 f0) {
  return f0 + (1.0 - f0) * pow(1.0 - vDotH, 5.0);
}

float shadow(vec3 position) {
  vec4 clip = scene.shadowMatrix * vec4(position, 1.0);
  vec3 at = clip.xyz / clip.w;
  vec2 texel = 1.0 / vec2(textureSize(shadowMap, 0));
  float lit = 0.0;
  for (int y = -1; y <= 1; y++) {
    for (int x = -1; x <= 1; ++x) {
      lit += texture(shadowMap, vec3(at.xy * 0.5 + 0.5 + vec2(x, y) * texel, at.z));
    }
  }
  return lit / 9.0;
}

void toLight(in Light light, out vec3 direction, out float falloff) {
  vec3 offset = light.position - worldPosition;
  float distance = length(offset);
  direction = offset / distance;
  falloff = distance < light.range ? 1.0 - smoothstep(0.0, light.range, distance) : 0.0;
}

void main() {
  vec4 base = texture(baseColorMap, surfaceUv);
  if (base.a < 0.5) discard;
  vec2 metalRough = texture(metalRoughMap, surfaceUv).bg;
  vec3 n = normalize(gl_FrontFacing ? worldNormal : -worldNormal);
  vec3 v = normalize(scene.eye - worldPosition);
  vec3 f0 = mix(vec3(0.04), base.rgb, metalRough.x);

  vec3 color = 0.03 * base.rgb;
  for (int i = 0; i < min(scene.lightCount, MAX_LIGHTS); i++) {
    vec3 l;
    float falloff;
    toLight(scene.lights[i], l, falloff);
    float nDotL = dot(n, l);
    if (nDotL <= 0.0 || falloff == 0.0) continue;

    vec3 h = normalize(v + l);
    vec3 f = fresnel(SATURATE(dot(v, h)), f0);
    float specular = distribution(SATURATE(dot(n, h)), metalRough.y)
      * visibility(max(dot(n, v), 1e-4), nDotL, metalRough.y);
    vec3 diffuse = (1.0 - f) * (1.0 - metalRough.x) * base.rgb / PI;
    if (USE_SHADOWS && i == 0) falloff *= shadow(worldPosition);
    color += (diffuse + f * specular) * scene.lights[i].color * scene.lights[i].intensity * falloff * nDotL;
  }

  fragColor.rgb = toSrgb(toneMap(color));
  fragColor.a = base.a;
}
