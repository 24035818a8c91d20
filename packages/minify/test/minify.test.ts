import { describe, expect, test } from "vitest";
import { minifyProgram } from "../src/index.js";

const HEAD = "#version 300 es\nprecision highp float;uniform float u,v;uniform int n;out vec4 o;";
const one = (source, options) => minifyProgram([{ source, stage: "fragment" }], options).sources[0];
/** What follows the declarations of `HEAD`. */
const short = (code) => one(HEAD + code).replace(/^[^]*out vec4 o;/, "");
const body = (code) => short(`void main(){${code}}`).slice("void main(){".length, -1);

test.each([
  ["o=vec4(1.0,0.50,1000.0,0.00001);", "o=vec4(1,.5,1e3,1e-5);"],
  ["o.r=3.14159265358979*u+2.0*3.0;", "o.x=3.1415927*u+6.;"],
  ["o.x=1.0/3.0;", "o.x=1./3.;"],
  ["o=vec4(o.x,o.y,o.w,o.z)+vec4(u,u,u,u);", "o=o.xywz+u;"],
  ["vec2 a=o.xy*u;a=sin(a);o=vec4(a,a);", "vec2 a=sin(o.xy*u);o=vec4(a,a);"],
  ["o.x=u*(v/2.)-(u-v)-(-u);", "o.x=v/2.*u-(u-v)+u;"],
  ["o.x=u-(-v*u)+(-.5);", "o.x=u- -v*u-.5;"],
  ["float a=u*v;float unused=sin(a);o.x=a+1.;", "o.x=u*v+1.;"],
  ["if(u>0.){o.x=1.;}else{o.x=2.;}", "o.x=u>0.?1.:2.;"],
  ["if(u>0.){o.x=o.x+1.;o.y=2.;}", "if(u>0.)o.x+=1.,o.y=2.;"],
  ["if(false){o.x=1.;}else{o.y=1.;}return;o.z=1.;", "o.y=1.;return;"],
  ["if(u>0.){if(v>0.)o.x=1.;}else o.y=1.;", "if(u>0.){if(v>0.)o.x=1.;}else o.y=1.;"],
  [
    "switch(n){case 0:o.x=1.;break;default:float a=u;}",
    "switch(n){case 0:o.x=1.;break;default:break;}",
  ],
])("%s becomes %s", (code, expected) => {
  expect(body(code)).toBe(expected);
});

describe("a value stays in its variable", () => {
  test.each([
    ["across a write of what it reads", "float a=o.x;o.x=u;o.y=a;"],
    ["beside a write of what it reads", "float a=o.x;o.y=o.x++ +a;"],
    ["outside a loop", "float a=u*v;for(int b=0;b<n;b++)o.x+=a;"],
    ["outside a condition, if it takes a derivative", "float a=dFdx(u);o.x=v>0.?a:0.;"],
    ["where it would be an index out of range", "int a=9;o.x=o[a];"],
    ["where an operation would lose precision", "mediump float a=u;a++;float b=a;o.x=b*a;"],
  ])("%s", (_, code) => {
    expect(body(code).match(/float|int/g)).toEqual(code.match(/float|int/g));
  });

  test("where a texture's low precision would spread", () => {
    const code = "uniform sampler2D s;void main(){vec4 a=texture(s,o.xy);o=sin(a);}";
    expect(short(code)).toContain("vec4 a=");
  });

  test("across a call that writes a global", () => {
    const code = "float g;void f(){g++;}void main(){float a=g;f();o.x=a;}";
    expect(short(code)).toBe("float A;void B(){A++;}void main(){float a=A;B();o.x=a;}");
  });
});

describe("beside a mediump value", () => {
  const medium = (code) => short(`uniform mediump float m;${code}`).replace(/^uniform.*?;/, "");

  test.each([
    ["a parameter that meets itself", "float A(float a){return a*a;}void main(){o.x=A(m);}"],
    ["a constant in the other branch", "void main(){if(u>0.)o.x=1e5;else o.x=m;}"],
    ["a constant result", "float A(){if(u>0.)return.1;return m;}void main(){o.x=A();}"],
    ["a constant in a choice", "const float A=1e5;void main(){o.x=u>0.?A:m;}"],
    ["a choice with a constant", "void main(){float a=m;o.x=u>0.?a:1e5;}"],
  ])("%s keeps its precision", (_, code) => {
    expect(medium(code)).toBe(code);
  });

  test("a constant that every precision holds may stand in a choice", () => {
    expect(medium("void main(){if(u>0.)o.x=-.5;else o.x=m;}")).toBe("void main(){o.x=u>0.?-.5:m;}");
  });
});

test("an argument that meets itself does not make a division by a constant zero", () => {
  expect(short("float f(float x){return x/x;}void main(){o.x=f(0.);}")).toContain("A(0.)");
});

test("what is dropped takes its uses with it", () => {
  expect(body("float a=u*v;o=vec4(a,a,a,a);")).toBe("o=vec4(u*v);");
  expect(body("float a=u*v;if(false&&a>0.)o.x=a;o.y=a;")).toBe("o.y=u*v;");
  expect(body("float a=u*v;o.y=a;return;o.x=a;")).toBe("o.y=u*v;return;");
  expect(body("float a=o.x++;")).toBe("o.x++;");
});

test("a dropped call takes back no write but its own", () => {
  expect(body("float a=1.,b;a=u;if(false)modf(float(a),b);o.x=a;")).toBe("float a=1.;a=u;o.x=a;");
});

test("functions that only a removed function calls go, in whatever order they are defined", () => {
  const code = "void f();void g();void main(){if(false)f();}void f(){g();}void g(){o.x=u;}";
  expect(short(code)).toBe("void main(){}");
});

test("a constant that sizes several arrays stays while one of them does", () => {
  expect(body("const int N=2;float[N] a,b;b[n]=u;o.x=b[1];")).toBe("float[2]a;a[n]=u;o.x=a[1];");
});

test("a double's literal keeps the shader exact, however it is spelled", () => {
  const code = "#version 450\nuniform float u;out vec4 o;void main(){o.x=float(1.lf/3.*u)*1.;}";
  expect(one(code)).toBe(code);
});

test("a long text, and a pragma outside ASCII, are written whole", () => {
  const stores = "o.x+=u;".repeat(5000);
  expect(body(stores)).toBe(stores);
  expect(one('#version 450\n#pragma note "é"\nvoid main(){}')).toContain('"é"\nvoid main');
});

test("unused overloads, types and uniforms go, and a small function is inlined", () => {
  const code =
    "struct S{int a;};float f(float x){return x*2.;}float f(S s){return 1.;}void main(){o.x=f(u+1.);}";
  expect(one(HEAD + code)).toBe(
    "#version 300 es\nprecision highp float;uniform float u;out vec4 o;void main(){o.x=(u+1.)*2.;}",
  );
});

test("a structure of the interface keeps its names, and another does not", () => {
  const code = `struct Light{float power;};uniform Light light;struct Ray{float far;};
void main(){Ray ray;ray.far=light.power;o.x=ray.far;}`;
  expect(short(code)).toBe(
    "struct Light{float power;};uniform Light light;struct A{float a;};void main(){A a;a.a=light.power;o.x=a.a;}",
  );
});

test("a varying keeps its name by default, since transform feedback may capture it", () => {
  const { sources } = minifyProgram([
    {
      stage: "vertex",
      source: "#version 300 es\nin vec4 at;out vec4 speed;void main(){speed=at;}",
    },
    { stage: "fragment", source: `${HEAD}in vec4 speed;void main(){o=speed;}` },
  ]);
  for (const source of sources) expect(source).toContain("vec4 speed;");
});

test("a varying that only transform feedback can read keeps its name", () => {
  const { sources, names } = minifyProgram(
    [
      {
        stage: "vertex",
        source: "#version 300 es\nin vec4 at;out vec4 read,captured;void main(){read=captured=at;}",
      },
      { stage: "fragment", source: `${HEAD}in vec4 read;void main(){o=read*u;}` },
    ],
    { renameInterface: true, keep: ["o"] },
  );
  expect(sources[0]).toBe(
    "#version 300 es\nin vec4 B;out vec4 A,captured;void main(){A=captured=B;}",
  );
  expect(Object.fromEntries(names)).toEqual({ read: "A", at: "B", u: "C" });
});

test("what the device decides stays its to decide", () => {
  const preface =
    "#ifdef GL_FRAGMENT_PRECISION_HIGH\nprecision highp float;\n#else\nprecision mediump float;\n#endif\n";
  expect(one(`${preface}#define K 2.0\nvoid main(){gl_FragColor=vec4(K);}`)).toBe(
    `${preface}void main(){gl_FragColor=vec4(2);}`,
  );
  const tested = "void main(){\n#ifdef GL_OES_standard_derivatives\ndiscard;\n#endif\n}";
  expect(one(tested)).toBe(tested);
  expect(one(`#if 0\n${tested}\n#endif\nvoid main(){}`)).toBe("void main(){}");
});

test("with the host's preamble, a shader without main is whole", () => {
  const preamble = "precision highp float;uniform float iTime;void A(out float x){x=1.;}";
  const source =
    "float idle(){return 0.;}float g;void mainImage(out vec4 color){float t=iTime;A(g);A(t);color=vec4(t*g);}";
  expect(one(source, { preamble, keep: ["mainImage"] })).toBe(
    "float B;void mainImage(out vec4 a){float b=iTime;A(B);A(b);a=vec4(b*B);}",
  );
  expect(one(source)).toContain("float idle()");
});

test("a preamble keeps nothing that the shader declares", () => {
  const source = "void idle();void main(){}void idle(){}";
  expect(one(source, { preamble: "precision highp float;" })).toBe("void main(){}");
});

test("included files are put in place, also where the device decides", () => {
  const include = (file) => ({ file, text: "lowp vec4 idle(){return vec4(0);}" });
  expect(one('#include "lib.glsl"\nvoid main(){}', { include })).toBe("void main(){}");
  const tested = "#ifdef GL_EXT_frag_depth\nvoid main(){}\n#endif\n";
  expect(one(`#include "lib.glsl"\n${tested}`, { include })).toBe(
    `lowp vec4 idle(){return vec4(0);}\n${tested}`,
  );
});

test("a wrong shader is given back with its errors", () => {
  const source = `${HEAD}\nvoid main() { o = missing; }`;
  expect(minifyProgram([{ source, stage: "fragment" }])).toMatchObject({
    ok: false,
    sources: [source],
    diagnostics: [{ start: { line: 3 } }],
  });
});

test("a sum of 10,000 terms is only compacted", () => {
  const sum = Array(10_000).fill("u");
  expect(body(`o.x = ${sum.join(" + ")};`)).toBe(`o.x=${sum.join("+")};`);
});

describe("keepDirectives", () => {
  const kept = (source, options) => one(source, { keepDirectives: true, ...options });

  test("shortens locals, and keeps globals and the engine's names", () => {
    const source =
      "uniform float gain; // c\nfloat unused(float level) {\n  #if A > 1\n  level *= 1.0 + a;\n  #endif\n  return level;\n}\n";
    expect(kept(source)).toBe(
      "uniform float gain;float unused(float b){\n#if A>1\nb*=1.+a;\n#endif\nreturn b;}\n",
    );
  });

  test.each([
    ["a chunk", "void f(){vec3 color;\n#include <chunk>\n}"],
    ["an unknown macro", "void f(){vec3 color;APPLY_FOG;}"],
    ["a known macro", "#define FOG color\nvoid f(){vec3 color;FOG;}"],
    ["a macro that pastes", "#define AT(x) x##or\nvoid f(){vec3 color;AT(col);}"],
    ["the engine's declaration", "void f(){\n#ifdef A\nvec3 color;\n#endif\ncolor++;}"],
    ["a pragma", "void f(){\n#pragma unroll_loop_start\nfor(int index;;){}}"],
    ["a template", "uniform {TYPE} color{i};float f(float level){return {N}.0- {M};}"],
  ])("keeps a name that %s may use", (_, source) => {
    expect(kept(source)).toBe(source);
  });

  test("keeps a sign apart from a hexadecimal number that ends in e", () => {
    expect(kept("#if 0xE + 1 > 0xF + 1\n#endif\n")).toBe("#if 0xE +1>0xF+1\n#endif\n");
  });

  test("writes the caller's macros after #version", () => {
    expect(kept("#version 100\n#define F (1)\n#define G( x ) x", { defines: { N: "2" } })).toBe(
      "#version 100\n#define N 2\n#define F (1)\n#define G(x) x\n",
    );
  });
});

test.each([
  "float s;float next(){s+=1.;return s;}float now(){return s;}void main(){s=u;o.x=now()-next();}",
  "float id(float x){return x;}float twice(inout float x){x*=2.;return x;}void main(){float a=u;o.x=id(a)+twice(a);}",
])("a call stays beside one that writes what it reads: %s", (code) => {
  expect(short(code)).toMatch(/o\.x=\w\(\w?\)[-+]\w\(\w?\)/);
});

describe("a preamble", () => {
  const TOY =
    "float wave(float x){x+=x;return x*x;}void f(out vec2 c){c=vec2(wave(c.x),wave(c.y));}";
  const MACROS = "precision highp float;\n#define A 1\n#define a 2\n";

  test.each([false, true])("keeps its macros' names, with keepDirectives %s", (keepDirectives) => {
    const text = one(TOY, { preamble: MACROS, keep: ["f"], keepDirectives });
    expect([/\bx\+=/.test(text), /\b[Aa]\b/.test(text)]).toEqual([false, false]);
  });

  test.each([
    ["float g;float read(){return g;}", "void main(){g=u;o.x=read();}", "g=u"],
    [
      "uniform float a;\n#define scaled(x) (x*a)",
      "void main(){float level=u;level++;o.x=scaled(level);}",
      "float b",
    ],
    [
      "\n#ifdef GL_EXT_frag_depth\n#define K 1.\n#else\n#define K 2.\n#endif",
      "void main(){o.x=K;}",
      "=K",
    ],
    ["\n#define pow(a,b) pow(abs(a),b)", "void main(){o.x=pow(u,v);}", "pow(u,v)"],
    ["\n#define EPS 1.", "#undef EPS\nuniform float EPS;void main(){o.x=EPS;}", "#undef EPS"],
  ])("that has %j still works with %j", (host, source, kept) => {
    for (const keepDirectives of [false, true])
      expect(one(source, { preamble: HEAD + host, keepDirectives })).toContain(kept);
  });

  test("may give the version", () => {
    const options = { preamble: `#version 300 es\n${MACROS}`, keep: ["f"] };
    expect(one("uint f(uint wide) { return wide >> 1; }", options)).toBe(
      "uint f(uint b){return b>>1;}",
    );
  });
});

test.each(["q.PICK(rgb)", "OF(q,rgb)"])(
  "a local keeps its name where %s makes a swizzle of it",
  (use) => {
    const source = `#define PICK(c) c\n#define OF(v,c) v.PICK(c)\nvoid f(vec4 q){float rgb=q.a;${use}*rgb;}`;
    expect(one(source, { keepDirectives: true })).toContain(use);
  },
);
