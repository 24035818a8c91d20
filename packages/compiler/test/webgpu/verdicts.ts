/** Programs at the edge of what WebGL allows, each with a browser's verdict. */

const V1 = "attribute vec4 p; void main() { gl_Position = p; }";
const V2 = "#version 300 es\nin vec4 p; void main() { gl_Position = p; }";
const F2 = "#version 300 es\nprecision highp float; out vec4 c; void main() { c = vec4(1); }";

const webgl1 = (globals, body = "", vertex = V1) => ({
  vertex,
  fragment: `precision mediump float;\n${globals}\nvoid main() { gl_FragColor = vec4(1); ${body} }`,
});
const webgl2 = (globals, body = "", vertex = V2) => ({
  vertex,
  fragment: `#version 300 es\nprecision highp float;\n${globals}\nout vec4 c; void main() { c = vec4(1); ${body} }`,
});
const vertex2 = (source) => ({ vertex: `#version 300 es\n${source}`, fragment: F2 });
const nested = (depth) =>
  Array.from({ length: depth }, (_, i) => `struct S${i} { ${i ? `S${i - 1}` : "float"} m; };`).join(
    "",
  );
const LIGHTS = "struct L { sampler2D map; float gain; }; uniform L lights[2];";

export const ACCEPTED = {
  "line continuation in WebGL 1": webgl1("#define ONE \\\n 1.0", "gl_FragColor.x = ONE;"),
  "a late #extension in WebGL 1": webgl1(
    "float f;\n#extension GL_OES_standard_derivatives : enable",
    "f = dFdx(gl_FragCoord.x);",
  ),
  "WebGL 1's macros": webgl1(
    "#if !defined(GL_EXT_frag_depth) || defined(GL_OES_texture_3D) || defined(GL_EXT_shadow_samplers) || defined(VULKAN)\n#error\n#endif",
  ),
  "WebGL 2's macros": webgl2(
    "#if defined(GL_OES_standard_derivatives) || defined(GL_EXT_draw_buffers) || defined(GL_EXT_gpu_shader5)\n#error\n#endif",
  ),
  "enabling an extension of another version": {
    vertex: V2,
    fragment: F2.replace("\n", "\n#extension GL_OES_standard_derivatives : enable\n"),
  },
  "a macro with two underscores": webgl1("#define A__B 1"),
  "a global that a uniform initializes in WebGL 1": webgl1(
    "uniform float u; float twice = u * 2.0;",
  ),
  gl_DrawID: vertex2(
    "#extension GL_ANGLE_multi_draw : require\nvoid main() { gl_Position = vec4(gl_DrawID); }",
  ),
  "gl_DrawID in WebGL 1": webgl1(
    "",
    "",
    "#extension GL_ANGLE_multi_draw : require\nvoid main() { gl_Position = vec4(gl_DrawID); }",
  ),
  "clip distances": vertex2(
    "#extension GL_ANGLE_clip_cull_distance : require\nvoid main() { gl_Position = vec4(gl_MaxClipDistances); gl_ClipDistance[0] = 1.0; }",
  ),
  "clip distances with a size": vertex2(
    "#extension GL_ANGLE_clip_cull_distance : require\nout highp float gl_ClipDistance[2];\nvoid main() { for (int i = 0; i < 2; i++) gl_ClipDistance[i] = 1.0; }",
  ),
  "structures four deep": webgl1(`${nested(4)} uniform S3 s;`),
  "a sampler in a structure, under a loop's index": webgl1(
    `${LIGHTS} vec4 f(L l) { return texture2D(l.map, vec2(l.gain)); }`,
    "for (int i = 0; i < 2; i++) gl_FragColor += texture2D(lights[i].map, vec2(0)) + f(lights[i]);",
  ),
  "a structure's array of samplers as an argument": webgl1(
    "struct S { sampler2D t[2]; }; uniform S s; vec4 f(sampler2D t[2]) { return texture2D(t[1], vec2(0)); }",
    "gl_FragColor = f(s.t);",
  ),
  "any index into a vertex shader's uniforms": webgl1(
    "",
    "",
    "uniform vec4 m[4]; attribute float k; void main() { gl_Position = m[int(k)]; }",
  ),
  "two precisions of a uniform that one stage does not use": webgl1(
    "uniform float u;",
    "",
    "uniform float u; void main() { gl_Position = vec4(u); }",
  ),
  "a comma on void in WebGL 1": webgl1("void f() {}", "f(), f();"),
  "centroid in one stage": webgl2(
    "centroid in float v;",
    "c.x = v;",
    "#version 300 es\nout float v; void main() { v = 1.0; }",
  ),
  "a varying that is declared and never written": webgl1(
    "varying float v;",
    "gl_FragColor.x = v;",
    "varying float v; void main() {}",
  ),
  "a function named as a built-in of a later version": webgl1(
    "float round(float x) { return x; } mat3 transpose(mat3 m) { return m; } mat3 inverse(mat3 m) { return m; }",
  ),
  "names that Vulkan reserves": webgl2("float sampler, buffer, shared, texture2D;"),
};

export const REFUSED = {
  "the prefix webgl_": webgl1("float webgl_sum;"),
  "the prefix _webgl_": webgl2("void _webgl_f() {}"),
  "the prefix webgl_ on a member": webgl2("struct S { float webgl_m; };"),
  "the prefix webgl_ on a parameter": webgl2("void f(float webgl_m) {}"),
  "two underscores in WebGL 2": webgl2("float a__b;"),
  "a very long name": webgl1(`float ${"a".repeat(257)};`),
  "a word that ESSL 300 reserves": webgl2("float image2DShadow;"),
  "a late #extension in WebGL 2": webgl2("#extension all : disable"),
  "requiring an extension that WebGL lacks": {
    vertex: `#extension GL_OES_texture_3D : require\n${V1}`,
    fragment: webgl1("").fragment,
  },
  "a function of an extension that WebGL lacks": webgl1(
    "#extension GL_EXT_shadow_samplers : enable\nuniform lowp sampler2DShadow s;",
  ),
  "structures five deep": webgl1(`${nested(5)} uniform S4 s;`),
  "the shared layout": webgl2("layout(shared) uniform B { float u; };"),
  "the packed layout": webgl2("layout(packed) uniform B { float u; };"),
  "?: on structures": webgl2(
    "struct S { float m; }; uniform bool b;",
    "S s = b ? S(1.0) : S(2.0);",
  ),
  "?: on structures in WebGL 1": webgl1(
    "struct S { float m; }; uniform bool b;",
    "S s = b ? S(1.0) : S(2.0);",
  ),
  "a comma on void": webgl2("void f() {}", "f(), f();"),
  "an invariant uniform": webgl1("invariant uniform float u;"),
  "a uniform with an initializer": webgl2("uniform float u = 1.0;"),
  "a uniform with a location": webgl2("layout(location = 0) uniform float u;"),
  "a sampler with a binding": webgl2("layout(binding = 0) uniform sampler2D s;"),
  "a global that a uniform initializes in WebGL 2": webgl2(
    "uniform float u; float twice = u * 2.0;",
  ),
  "gl_FragData[1] without the extension": {
    vertex: V1,
    fragment: "void main() { gl_FragData[1] = vec4(1); }",
  },
  "gl_FragColor with gl_FragData": webgl1("", "gl_FragData[0] = vec4(1);"),
  "gl_DrawID without the extension": vertex2("void main() { gl_Position = vec4(gl_DrawID); }"),
  "two precisions of a uniform": webgl1(
    "uniform float u;",
    "gl_FragColor.x = u;",
    "uniform float u; void main() { gl_Position = vec4(u); }",
  ),
  "two precisions in a block": webgl2(
    "uniform B { mediump float u; };",
    "c.x = u;",
    "#version 300 es\nuniform B { highp float u; }; void main() { gl_Position = vec4(u); }",
  ),
  "two interpolations": webgl2(
    "flat in float v;",
    "c.x = v;",
    "#version 300 es\nout float v; void main() { v = 1.0; }",
  ),
  "invariance in one stage": webgl1(
    "invariant varying float v;",
    "gl_FragColor.x = v;",
    "varying float v; void main() { v = 1.0; }",
  ),
  "an invariant gl_FragCoord alone": webgl1(
    "invariant gl_FragCoord;",
    "gl_FragColor = gl_FragCoord;",
  ),
  "two versions": webgl2("", "", V1),
  "a varying that the vertex shader lacks": webgl1("varying float v;", "gl_FragColor.x = v;"),
  "two outputs without locations": webgl2("out vec4 d;", "d = c;"),
};

/** Refused by a browser, but translated. */
export const BEYOND_WEBGL_1 = {
  "a while loop": webgl1("", "while (gl_FragColor.x > 0.0) gl_FragColor.x -= 1.0;"),
  "a bound that is no constant": webgl1(
    "uniform int n;",
    "for (int i = 0; i < n; i++) gl_FragColor.x += 1.0;",
  ),
  "any index into a vertex shader's uniform structures": webgl1(
    "",
    "",
    "struct S { vec4 v[2]; }; uniform S m[4]; attribute float k; void main() { gl_Position = m[int(k)].v[int(k)]; }",
  ),
  "any index in a fragment shader": webgl1(
    "uniform int n; uniform vec4 m[2];",
    "gl_FragColor = m[n];",
  ),
};
