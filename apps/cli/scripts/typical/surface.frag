#version 310 es
precision highp float;
precision mediump int;

struct Hit { vec3 normal; float depth; };
uniform float time;
uniform mat3 turn;
uniform lowp sampler2D pattern;
uniform samplerCube sky;
in vec2 uv;
flat in int mode;
out mediump vec4 color;

float noise(float x) { return fract(sin(x) * 43758.5453); }
float noise(vec2 p) { return noise(dot(floor(p), vec2(1.0, 57.0))); }

Hit march(vec3 ray) {
  float t = 0.0;
  do {
    t += abs(noise(mod(ray.xy * t, 4.0))) + exp2(-t);
    if (any(greaterThan(ray * t, vec3(8.0)))) break;
  } while (t < 1e2);
  return Hit(vec3(dFdx(t), dFdy(t), sqrt(t)), t);
}

void main() {
  Hit hit = march(turn * vec3(gl_FragCoord.xy, time));
  switch (mode) {
    case 0: color = textureLod(sky, reflect(hit.normal, vec3(0, 0, 1)), log2(hit.depth)); break;
    case 1: color = texelFetch(pattern, ivec2(uv), 0); return;
    default: color = vec4(clamp(step(0.5, uv), 0.0, 1.0), sign(exp(time)), float(mode > 2));
  }
  color.rgb /= 2.0;
}
