// Follows the pasted headers, and calls a few of their functions.
#ifndef POINTS
#define POINTS 5
#endif

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Frame { float time; };

void main() {
  vec2 st = rotate(scale(uv, 1.5), time * 0.1);
  float noise = fbm(vec3(st, time)) + 0.5 * snoise(vec3(4.0 * st, time));
  float shape = starSDF(st, POINTS, 0.1) + 0.1 * noise;
  color = vec4(vec3(saturate(shape), cubic(fract(time)), worley(st)), 1.0);
}
