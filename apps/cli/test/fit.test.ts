import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { sandbox } from "./sandbox.js";

const [A, B] = ["float4 a : AA;", "float4 b : BB;"];
const hlsl = {
  vertex: (members, globals = "", value = "1") =>
    `${globals}\nstruct V { float4 p : SV_Position; ${members} };\nV main() { V v = (V)1; v.p = ${value}; return v; }`,
  pixel: (members, globals = "", value = "v.b") =>
    `${globals}\nstruct V { float4 p : SV_Position; ${members} };\nfloat4 main(V v) : SV_Target { return ${value}; }`,
};
const glsl = (globals, body) => `#version 450\n${globals}\nvoid main() { ${body} }`;
const COLOR = "layout(location = 0) out vec4 color;";
const webgl = (globals, body) => `precision highp float;\n${globals}\nvoid main() { ${body} }`;

function tree(files, config = {}) {
  const whole = { format: "wgsl", entryPoint: "main", ...config };
  const box = sandbox({ ...files, "xshade.json": JSON.stringify(whole) });
  const build = (...flags) =>
    box.xshade(
      "build",
      ...(config.shaders ? [] : ["**/*.{vert,frag,hlsl}"]),
      "--out-dir",
      "out",
      ...flags,
    );
  return { ...box, build };
}

const sampling = (name, binding) => `layout(binding = ${binding}) uniform sampler2D ${name};`;
const block = (name, binding) => `cbuffer ${name} : register(b${binding}) { float4 in${name}; };`;

describe("a fragment shader that fits no vertex shader is an error", () => {
  test.each([
    [
      "semantics in another order",
      { "v.vert.hlsl": hlsl.vertex(A + B), "f.frag.hlsl": hlsl.pixel(B) },
      /f\.frag\.hlsl:3: .*location 0 has the vec4f 'BB' here, and the vec4f 'AA' in 'v\.vert\.hlsl'/,
    ],
    [
      "a narrower varying",
      { "v.vert.hlsl": hlsl.vertex(B), "f.frag.hlsl": hlsl.pixel("float b : BB;") },
      /location 0 has the f32 'BB' here, and the vec4f/,
    ],
    [
      "a vertex shader that is linked with another",
      {
        "v.vert.hlsl": hlsl.vertex(A + B),
        "v.frag.hlsl": hlsl.pixel(B),
        "f.frag.hlsl": hlsl.pixel(A, "", "v.a"),
      },
      /f\.frag\.hlsl:3: .*'AA' here, and the vec4f 'BB'/,
    ],
    [
      "two buffers in one register",
      {
        "v.vert.hlsl": hlsl.vertex(B, block("View", 0), "inView"),
        "f.frag.hlsl": hlsl.pixel(B, block("Paint", 0), "inPaint"),
      },
      /f\.frag\.hlsl:1: .*binding 0 of set 0 has the uniform 'Paint' here, and the uniform 'View' in/,
    ],
    [
      "other loose uniforms in HLSL",
      {
        "v.vert.hlsl": hlsl.vertex(B, "float4 view;", "view"),
        "f.frag.hlsl": hlsl.pixel(B, "float4 paint;", "paint"),
      },
      /'\$Global' here, and another in/,
    ],
    [
      "a sampler in the place of the other stage's",
      {
        "v.vert": glsl(sampling("height", 4), "gl_Position = texture(height, vec2(0));"),
        "f.frag": glsl(sampling("paint", 5) + COLOR, "color = texture(paint, vec2(0));"),
      },
      /f\.frag:2: .*binding 0 of set 0 has the sampler 'paint' here, and the sampler 'height' in 'v\.vert'/,
    ],
    [
      "varyings that are packed differently",
      {
        "v.vert": glsl("layout(location = 20) out vec4 a; layout(location = 21) out vec4 b;", ""),
        "f.frag": glsl(`layout(location = 21) in vec4 b; ${COLOR}`, "color = b;"),
      },
      /f\.frag:2: .*location 0 has the vec4f 'b' here, and the vec4f 'a'/,
    ],
  ])("%s", async (_, files, message) => {
    const { build, list } = tree(files);
    const { status, stderr } = await build();
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
    expect(list("out").filter((name) => name.startsWith("f."))).toEqual([]);
  });

  describe.each(["wgsl", "spirv"])("for WebGL, as %s", (format) => {
    const vertex = webgl("uniform vec4 view; varying vec4 a, b;", "a = b = gl_Position = view;");
    const build = (globals, value, config = {}) =>
      tree(
        { "v.vert": vertex, "f.frag": webgl(globals, `gl_FragColor = ${value};`) },
        { format, webgl: true, ...config },
      ).build();

    test.each([
      ["varying vec4 b;", "b", /f\.frag:2: .*location 0 has the vec4f? 'b' here/],
      ["uniform vec4 paint;", "paint", /f\.frag:2: .*binding 0 of set 0/],
    ])("%s", async (globals, value, message) => {
      expect(await build(globals, value)).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(message),
      });
    });

    test("but not with the same varyings, and a set of its own", async () => {
      const shaders = [{ files: "v.vert" }, { files: "f.frag", defaultSet: 1 }];
      const result = await build("uniform vec4 paint; varying vec4 a, b;", "b * paint", {
        shaders,
      });
      expect(result).toMatchObject({ status: 0, stderr: "" });
    });
  });
});

test("so is a second vertex shader that does not fit a linked fragment shader", async () => {
  const { status, stderr } = await tree({
    "lit.vert.hlsl": hlsl.vertex(B),
    "lit.frag.hlsl": hlsl.pixel(B),
    "skin.vert.hlsl": hlsl.vertex(A + B),
  }).build();
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^ERROR: skin\.vert\.hlsl:3: /)]);
});

test.each([
  [
    "one structure, one shared buffer, and registers that differ",
    {
      "v.vert.hlsl": hlsl.vertex(A + B, block("View", 0), "inView"),
      "f.frag.hlsl": hlsl.pixel(A + B, block("View", 0) + block("Paint", 1), "inView * inPaint"),
      "g.frag.hlsl": hlsl.pixel("float4 other : aa0;", "", "v.other"),
    },
  ],
  [
    "the author's own numbers",
    {
      "v.vert": glsl(
        `${sampling("height", 0)} layout(location = 0) out vec4 a; layout(location = 1) out vec4 b;`,
        "gl_Position = texture(height, vec2(0));",
      ),
      "f.frag": glsl(
        `${sampling("map", 0)} layout(location = 1) in vec4 c; ${COLOR}`,
        "color = texture(map, c.xy);",
      ),
    },
  ],
  [
    "blocks whose members have other names",
    {
      "v.vert": glsl("layout(location = 1) out V { vec4 a; mat2 b; } v;", ""),
      "f.frag": glsl(`layout(location = 1) in V { vec4 c; mat2 d; }; ${COLOR}`, "color = c;"),
    },
  ],
  [
    "a second vertex shader that no device would take with it",
    {
      "mesh.vert.hlsl": hlsl.vertex(`float2 a : AA; ${B}`),
      "quad.vert.hlsl": hlsl.vertex(B),
      "f.frag.hlsl": hlsl.pixel(B),
    },
  ],
  [
    "locations that show them to be unrelated",
    {
      "v.vert": glsl("layout(location = 0) out vec4 a;", ""),
      "f.frag": glsl(`layout(location = 0) in V { vec4 c; vec4 d; }; ${COLOR}`, "color = d;"),
    },
  ],
])("stages with %s get no message", async (_, files) => {
  expect(await tree(files).build()).toMatchObject({ status: 0, stderr: "" });
});

test("a stage that fits only some, or has no partner at all, gets a warning", async () => {
  const { build, xshade } = tree({
    "mesh.vert.hlsl": hlsl.vertex(A + B),
    "quad.vert.hlsl": hlsl.vertex(B),
    "f.frag.hlsl": hlsl.pixel(B),
  });
  expect(await build()).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^WARNING: f\.frag\.hlsl:3: .* in 'mesh\.vert\.hlsl'\n$/),
  });
  expect((await xshade("build", "f.frag.hlsl", "--out-dir", "out")).stderr).toContain("no partner");
});

test("one vertex shader is held against each permutation of its pixel shader", async () => {
  const { build, list } = tree(
    {
      "s.hlsl": `struct V { float4 p : SV_Position; ${A} ${B} };
        V VS() { return (V)1; }
        #if WHOLE
        float4 PS(V v) : SV_Target { return v.b; }
        #else
        float4 PS(float4 b : BB) : SV_Target { return b; }
        #endif`,
    },
    {
      shaders: [
        { files: "s.hlsl", entryPoints: { PS: "ps_6_0" }, permutations: { WHOLE: [0, 1] } },
        { files: "s.hlsl", entryPoints: { VS: "vs_6_0" } },
      ],
    },
  );
  const { status, stderr } = await build();
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^In s\.hlsl \(PS, WHOLE=0\):\nERROR: s\.hlsl:6: .* \(VS\)/),
  ]);
  expect(list("out").filter((name) => name.endsWith(".wgsl"))).toEqual([
    "s.hlsl.PS.WHOLE-1.wgsl",
    "s.hlsl.VS.wgsl",
  ]);
});

test("the check follows the other stage's interface, and nothing else of it", async () => {
  const { build, write } = tree({ "v.vert.hlsl": hlsl.vertex(B), "f.frag.hlsl": hlsl.pixel(B) });
  await build();
  write("v.vert.hlsl", hlsl.vertex(B, "", "2"));
  expect((await build()).stdout).toContain("1 shader built, 1 up to date");
  write("v.vert.hlsl", hlsl.vertex(A + B));
  expect([(await build()).status, (await build("-w")).status]).toEqual([2, 2]);
  write("v.vert.hlsl", hlsl.vertex(B + A));
  expect(await build()).toMatchObject({ status: 0, stderr: "" });
});

test("the error can be lowered, for a stage whose partner is built elsewhere", async () => {
  const { status, stderr } = await tree(
    { "v.vert.hlsl": hlsl.vertex(A + B), "f.frag.hlsl": hlsl.pixel(B) },
    { warnings: { "stages-do-not-fit": "off" } },
  ).build();
  expect([status, stderr, existsSync("out/f.frag.hlsl.wgsl")]).toEqual([0, "", true]);
});

const WEBGL = { webgl: true };
const CUBE = {
  "cube/cube.vert": webgl("uniform vec4 view; varying vec4 uv;", "uv = gl_Position = view;"),
  "cube/cube.frag": webgl("varying vec4 uv;", "gl_FragColor = uv;"),
};
const PLAIN = webgl("uniform vec4 paint;", "gl_FragColor = paint;");
const MAPPED = webgl("uniform vec4 paint; varying vec4 uv;", "gl_FragColor = paint * uv;");
const viewing = glsl(
  "layout(binding = 0) uniform U { vec4 view; }; layout(location = 0) out vec4 uv;",
  "uv = gl_Position = view;",
);
const painting = (name, set = 0) =>
  glsl(
    `layout(set = ${set}, binding = 1) uniform sampler2D map; layout(location = 0) in vec4 ${name}; ${COLOR}`,
    `color = texture(map, ${name}.xy);`,
  );
const profiles = {
  shaders: [
    { files: "**/*{_vs,VS,Vertex}*.hlsl", profile: "vs_6_0" },
    { files: "**/*{_ps,PS,Pixel}*.hlsl", profile: "ps_6_0" },
  ],
};

/** The status, and the severity of the first message. */
async function verdict(files, config) {
  const { status, stderr } = await tree(files, config).build();
  return [status, /ERROR|WARNING/.exec(stderr)?.[0]];
}
const [QUIET, WARNED, REFUSED] = [
  [0, undefined],
  [0, "WARNING"],
  [2, "ERROR"],
];

describe("a stage is refused only for a shader that it is likely drawn with", () => {
  test.each([
    ["toys/f.frag", PLAIN, QUIET],
    ["toys/f.frag", MAPPED, WARNED],
    ["cube/f.frag", PLAIN, WARNED],
    ["cube/f.frag", MAPPED, REFUSED],
    ["cube/more/f.frag", MAPPED, REFUSED],
  ])("%s beside a pair (%#)", async (name, source, expected) => {
    expect(await verdict({ ...CUBE, [name]: source }, WEBGL)).toEqual(expected);
  });

  test.each([
    ["frag/f.frag", "other", WARNED],
    ["frag/f.frag", "uv", REFUSED],
    ["frag/v.frag", "other", QUIET],
    ["vert/f.frag", "other", REFUSED],
  ])("%s, which calls location 0 '%s'", async (name, varying, expected) => {
    expect(await verdict({ "vert/v.vert": viewing, [name]: painting(varying) })).toEqual(expected);
  });

  test("not one that is written for another host", async () => {
    const files = {
      "v.vert": CUBE["cube/cube.vert"],
      "toy.frag": "void mainImage(out vec4 color, vec2 pixel) { color = vec4(iTime); }",
    };
    const shaders = [
      { files: "v.vert", webgl: true },
      { files: "toy.frag", environment: "shadertoy" },
    ];
    expect(await verdict(files, { shaders })).toEqual(WARNED);
  });

  test("not while its own vertex shader has errors", async () => {
    const { build, write } = tree({
      "mesh.vert.hlsl": hlsl.vertex(`float2 a : AA; ${B}`),
      "quad.vert.hlsl": hlsl.vertex(B, "", "missing"),
      "f.frag.hlsl": hlsl.pixel(B),
    });
    expect((await build()).stdout).toContain("2 shaders built, 1 failed");
    write("quad.vert.hlsl", hlsl.vertex(A + B));
    expect((await build()).stderr).toMatch(/^ERROR: f\.frag\.hlsl/);
  });

  test("not when it fits one variant of a file", async () => {
    const members = `\n#if TINT\nfloat2 a : AA;\n#endif\n${B}`;
    const files = { "v_vs.hlsl": hlsl.vertex(members), "f_ps.hlsl": hlsl.pixel(members) };
    const tinted = profiles.shaders.map((entry) => ({
      ...entry,
      defines: { TINT: 1 },
      suffix: "_t",
    }));
    expect(await verdict(files, { shaders: [...profiles.shaders, ...tinted] })).toEqual(QUIET);
  });
});

test.each([
  ["lit_vs.hlsl", "lit_ps.hlsl"],
  ["LitVS.hlsl", "LitPS.hlsl"],
  ["VertexShader.hlsl", "PixelShader.hlsl"],
])("%s and %s are linked", async (vertex, pixel) => {
  const files = {
    [vertex]: hlsl.vertex(`float2 a : AA; ${B}`),
    [pixel]: hlsl.pixel(B),
    "quad_vs.hlsl": hlsl.vertex(B),
  };
  const { build, text } = tree(files, profiles);
  expect(await build()).toMatchObject({ status: 0 });
  const described = (name) => JSON.parse(text(`out/${name}.wgsl.json`));
  const slots = (list) => list.map(({ location, type }) => [location, type]);
  expect(slots(described(vertex).outputs)).toEqual(slots(described(pixel).inputs));
});

describe("blocks of one name fit if one buffer serves both", () => {
  test.each([
    ["float4 a;", QUIET],
    ["float4 a; float4 b; float4 c;", QUIET],
    ["float4 b; float4 a;", REFUSED],
    ["float4 a; float4 c;", REFUSED],
  ])("loose uniforms a and b, and %s", async (uniforms, expected) => {
    const files = {
      "v.vert.hlsl": hlsl.vertex(B, "float4 a; float4 b;", "a + b"),
      "f.frag.hlsl": hlsl.pixel(B, uniforms, "a"),
    };
    expect(await verdict(files)).toEqual(expected);
    const sum = uniforms.match(/\w(?=;)/g).join(" + ");
    const inWebGl = {
      "v.vert": webgl("uniform vec4 a, b;", "gl_Position = a + b;"),
      "f.frag": webgl(uniforms.replaceAll("float4", "uniform vec4"), `gl_FragColor = ${sum};`),
    };
    expect(await verdict(inWebGl, WEBGL)).toEqual(expected);
    const relaxed = {
      "v.vert": glsl("uniform vec4 a, b;", "gl_Position = a + b;"),
      "f.frag": glsl(uniforms.replaceAll("float4", "uniform vec4") + COLOR, `color = ${sum};`),
    };
    expect(await verdict(relaxed, { relaxedVulkan: true })).toEqual(expected);
  });

  test.each([
    ["float4 unused; float4 b;", "b", QUIET],
    ["float4 paint;", "paint", REFUSED],
  ])("a cbuffer with a and b, and one with %s", async (members, value, expected) => {
    const files = {
      "v.vert.hlsl": hlsl.vertex(B, "cbuffer C { float4 a; float4 b; };", "a"),
      "f.frag.hlsl": hlsl.pixel(B, `cbuffer C { ${members} };`, value),
    };
    expect(await verdict(files)).toEqual(expected);
  });
});

describe("the error's advice works", () => {
  const reading = (value) => webgl("varying vec4 a, b;", `gl_FragColor = ${value};`);
  const writing = webgl("varying vec4 a, b;", "a = b = gl_Position = vec4(1);");
  const textured = (register) =>
    hlsl.pixel(B, `Texture2D map : register(${register});`, "map[uint2(0, 0)]");
  const inSet1 = { shaders: [{ files: "*.vert" }, { files: "*.frag", defaultSet: 1 }] };

  test.each([
    [
      "keeps only the varyings that its own pair uses, so give this file a partner",
      { "v.vert": writing, "v.frag": reading("b"), "f.frag": reading("a * b") },
      { "f.vert": writing },
      WEBGL,
    ],
    [
      "declare the same varyings in both, in one order",
      { "v.vert.hlsl": hlsl.vertex(A + B), "f.frag.hlsl": hlsl.pixel(B + A) },
      { "f.frag.hlsl": hlsl.pixel(A + B) },
    ],
    [
      "in another set",
      { "v.vert": viewing, "f.frag": painting("uv") },
      { "f.frag": painting("uv", 1) },
    ],
    [
      "in another register space",
      { "v.vert.hlsl": hlsl.vertex(B, block("View", 0), "inView"), "f.frag.hlsl": textured("t0") },
      { "f.frag.hlsl": textured("t0, space1") },
    ],
    [
      "another 'defaultSet' in the project file",
      { "v.vert": CUBE["cube/cube.vert"], "f.frag": MAPPED },
      { "xshade.json": JSON.stringify({ format: "wgsl", ...WEBGL, ...inSet1 }) },
      WEBGL,
    ],
  ])("%s", async (advice, files, changes, config = {}) => {
    const { build, write } = tree(files, config);
    expect((await build()).stderr).toContain(advice);
    for (const [name, text] of Object.entries(changes)) write(name, text);
    expect(await build()).toMatchObject({ status: 0, stderr: "" });
  });
});
