#ifndef COLOR_GLSL
#define COLOR_GLSL

#define SATURATE(x) clamp(x, 0.0, 1.0)

vec3 toneMap(vec3 color) {
  return SATURATE(color / (color + 1.0));
}

vec3 toSrgb(vec3 linear) {
  vec3 high = 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055;
  return mix(high, 12.92 * linear, lessThanEqual(linear, vec3(0.0031308)));
}

#endif
