/** WebGL programs that cover a small target with one triangle, whose `position` is in clip space. */
const VERTEX = `attribute vec2 position; varying vec2 uv;
  void main() { uv = position * 0.5 + 0.5; gl_Position = vec4(position, position.x * 0.25, 1); }`;

const VERTEX_300 = `#version 300 es
  in vec2 position; out vec2 uv;
  void main() { uv = position * 0.5 + 0.5; gl_Position = vec4(position, 0, 1); }`;

const essl100 = (globals, body, vertex = VERTEX) => ({
  vertex,
  fragment: `precision highp float; varying vec2 uv;\n${globals}\nvoid main() { ${body} }`,
});

const essl300 = (globals, body, vertex = VERTEX_300) => ({
  vertex,
  fragment: `#version 300 es\nprecision highp float; in vec2 uv; out vec4 color;\n${globals}\nvoid main() { ${body} }`,
});

export const FRAGMENT_SHADERS = {
  "gl_FragCoord, with converted depth and Y": essl100(
    "",
    "gl_FragColor = gl_FragCoord + vec4(uv, 0, 0);",
  ),
  "gl_FrontFacing and gl_FragData": essl100(
    "",
    "gl_FragData[0] = vec4(gl_FrontFacing, uv, gl_DepthRange.diff);",
  ),
  discard: essl100("", "if (uv.x > uv.y + 0.1) discard; gl_FragColor = vec4(uv, 1, 1);"),
  "loose uniforms": essl100(
    "uniform float s; uniform vec3 v; uniform mat2 m; uniform mat3 k; uniform int i; uniform bool on; uniform float list[3];",
    "gl_FragColor = vec4(k * v + vec3(m * uv, s), on ? list[2] + float(i) : 0.0);",
  ),
  "uniforms in arrays of structures": essl100(
    `struct Light { vec2 at; float power[2]; mat2 turn; }; uniform Light lights[2];
    vec2 shade(Light light) { return light.turn * (light.at - uv) * light.power[1]; }`,
    "gl_FragColor = vec4(shade(lights[0]), shade(lights[1]));",
  ),
  "uniforms and varyings declared in another order": essl100(
    "uniform vec2 shift; uniform float scale; varying mat2 turn; varying float z[2];",
    "gl_FragColor = vec4(turn * uv + shift, z[1] * scale, z[0]);",
    `uniform float scale; uniform vec3 own; attribute vec2 position;
    varying float z[2]; varying vec3 unread; varying mat2 turn; varying vec2 uv;
    void main() {
      uv = position; unread = own; turn = mat2(own, scale); z[0] = position.y; z[1] = own.z;
      gl_Position = vec4(position, 0, 1);
      if (scale > 0.0) return;
      z[0] = 0.0;
    }`,
  ),
  "texture2D with a sampler called sampler": essl100(
    "uniform sampler2D sampler, other;",
    "gl_FragColor = texture2D(sampler, uv * 0.9) - texture2DProj(other, vec3(uv, 1.5));",
  ),
  "samplers in structures and as parameters": essl100(
    `struct Layer { float weight; sampler2D map; }; uniform Layer layer; uniform sampler2D base;
    vec4 look(sampler2D map) { return texture2D(map, uv); } vec4 weigh(Layer l) { return look(l.map) * l.weight; }`,
    "gl_FragColor = weigh(layer) - look(base);",
  ),
  "an array of samplers in a loop": essl100(
    "uniform sampler2D maps[3];",
    "gl_FragColor = vec4(0); for (int i = 0; i < 3; i++) gl_FragColor += texture2D(maps[i], uv) / float(i + 1);",
  ),
  "a texture in both stages": essl100(
    "uniform sampler2D detail, map; varying vec4 tint;",
    "gl_FragColor = tint * texture2D(map, uv) + texture2D(detail, uv);",
    `attribute vec2 position; uniform sampler2D map; varying vec4 tint; varying vec2 uv;
    void main() { uv = position; tint = texture2D(map, vec2(0.375)); gl_Position = vec4(position, 0, 1); }`,
  ),
  derivatives: essl300(
    "",
    "color = vec4(dFdx(uv.x * 3.0), dFdy(uv.y * 5.0), fwidth(uv.x - uv.y), dFdy(uv.x));",
  ),
  "fetches, sizes and offsets": essl300(
    "uniform sampler2D map;",
    "color = texelFetch(map, ivec2(gl_FragCoord.yx), 0) + textureOffset(map, uv, ivec2(1, -1)) * vec4(textureSize(map, 0), 1, 1) / 4.0;",
  ),
  "levels and gradients under a branch": essl300(
    "uniform sampler2D map;",
    "if (uv.x < 0.5) color = textureLod(map, uv, 0.0) + texture(map, uv.yx, 1.0); else color = textureGrad(map, uv, vec2(0.1), vec2(0.2));",
  ),
  "gl_VertexID and flat varyings": essl300(
    "flat in ivec2 same; in float id;",
    "color = vec4(same, id, uv.y);",
    `#version 300 es
    in vec2 position; out vec2 uv; out float id; flat out ivec2 same;
    void main() { uv = position; id = float(gl_VertexID); same = ivec2(gl_InstanceID, -3); gl_Position = vec4(position, 0, 1); }`,
  ),
  "derivatives along the rows": essl300(
    "",
    "color = vec4(dFdy(uv.y), dFdy(gl_FragCoord.y), dFdx(uv.x), gl_FragCoord.y);",
  ),
  "a texture of integers": essl300(
    "uniform highp usampler2D map;",
    "color = vec4(texture(map, uv * 2.3 - 0.8).xy, textureLodOffset(map, uv, 0.0, ivec2(1, -2)).zw);",
  ),
  "samplers in structures, under a loop's index": essl100(
    "struct Layer { sampler2D map; float gain; }; uniform Layer layers[2];",
    "for (int i = 0; i < 2; i++) gl_FragColor += texture2D(layers[i].map, uv) * layers[i].gain;",
  ),
  "variables that start at zero": essl100(
    "float total; void add(out float sum) { sum += uv.x; }",
    "for (int i = 0; i < 2; i++) { float own; own += uv.y; total += own; } float s = 5.0; add(s); gl_FragColor.xy += vec2(total, s);",
  ),
  "more varyings than locations": essl100(
    "varying vec2 many[19];",
    "gl_FragColor = vec4(many[3], many[18]);",
    `attribute vec2 position; varying vec2 many[19];
    void main() { for (int i = 0; i < 19; i++) many[i] = position * float(i); gl_Position = vec4(position, 0, 1); }`,
  ),
  points: essl300(
    "",
    "color = vec4(gl_PointCoord, uv);",
    `#version 300 es
    in vec2 position; out vec2 uv;
    void main() { uv = vec2(gl_VertexID, position.y); gl_Position = vec4(position, 0, 1) * 2.0; gl_PointSize = 2.0; }`,
  ),
};
