precision highp float;

// The preview fills in "time" and "resolution".
// Any other uniform gets a control.
uniform vec2 resolution;
uniform float time;
uniform float brightness;

#define RIBBONS 7

vec3 palette(float t) {
  vec3 phase = vec3(0.0, 0.33, 0.62);
  return 0.55 + 0.45 * cos(6.2832 * (t + phase));
}

void main() {
  vec2 p = (2.0 * gl_FragCoord.xy - resolution) / resolution.y;
  vec3 light = vec3(0.01, 0.01, 0.05);

  for (int i = 0; i < RIBBONS; i++) {
    float k = float(i) / float(RIBBONS);
    float wave = 0.42 * sin(1.1 * p.x + time + 3.4 * k)
               + 0.16 * sin(2.3 * p.x - 0.7 * time + 7.0 * k);
    float glow = 0.022 / (abs(p.y - wave) + 0.012);
    light += glow * palette(0.5 * k + 0.1 * p.x + 0.2);
  }

  gl_FragColor = vec4(1.0 - exp(-brightness * light), 1.0);
}
