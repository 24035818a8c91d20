precision mediump float;
uniform sampler2D image;
uniform vec4 tint;
varying vec2 uv;

void main() {
  vec4 sum;
  for (int i = 0; i < 2; i++) sum += texture2D(image, uv + gl_FragCoord.xy * float(i));
  gl_FragColor = sum.a > 0.0 ? sum * tint : tint;
}
