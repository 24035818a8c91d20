/** Each qualifier on each kind of declaration, and each layout of a whole stage. */
import { STAGES, type Stage } from "@x/intermediate";
import { VERSIONS, waysToHave, type Probe, type Row } from "./probe.js";
import { EXTENSIONS, LAYOUT_IDS, modeRows } from "./tables.js";

/** `@` is where the qualifier goes. Each is declared and then used. */
const DECLARATIONS: readonly (readonly [declarations: string, statements: string])[] = [
  ["@ in vec2 v$;", "v$;"],
  ["@ in vec2 v$[3];", "vec2 x = v$[1];"],
  ["@ in B$ { vec2 m; } v$;", "vec2 x = v$.m;"],
  ["in B$ { @ vec2 m; } v$[3];", "vec2 x = v$[1].m;"],
  ["@ out vec2 v$;", "v$ = vec2(1);"],
  ["@ out vec2 v$[];", "v$.length();"],
  ["@ out B$ { vec2 m; } v$;", "v$.m = vec2(1);"],
  ["out B$ { @ vec2 m; } v$;", "v$.m = vec2(1);"],
  ["@ uniform B$ { mat2x3 m; float f[2]; } v$;", "vec3 x = v$.m[1];"],
  ["uniform B$ { float f; @ mat2x3 m; } v$;", "vec3 x = v$.m[1];"],
  ["@ buffer B$ { mat2x3 m; uint u; } v$;", "v$.m[1].y += 1.0; atomicAdd(v$.u, 1u);"],
  ["@ buffer B$ { uint u; } v$[2];", "uint x = v$[1].u;"],
  ["buffer B$ { float f; @ mat2x3 m; } v$;", "mat2x3 x = v$.m;"],
  ["layout(buffer_reference) @ buffer B$ { vec3 m; };", "B$ b; b.m.y = b.m.x;"],
  ["layout(buffer_reference) buffer B$ { vec3 m; };", "@ B$ b; b.m.y = b.m.x;"],
  ["@ uniform highp sampler2D v$;", "vec4 x = textureLod(v$, vec2(0), 0.0);"],
  ["layout(r32f) @ uniform highp image2D v$;", "vec4 x = imageLoad(v$, ivec2(0));"],
  [
    "layout(r32ui) @ uniform highp uimage2D v$[2];",
    "imageStore(v$[1], ivec2(0), uvec4(1)); imageAtomicAdd(v$[0], ivec2(0), 1u);",
  ],
  ["@ shared uint v$;", "v$ += 1u;"],
  ["@ const int v$ = 2;", "int x = v$;"],
  ["@ float v$;", "v$ = v$ * v$ + 1.0;"],
  ["", "@ float v; v = v * v + 1.0;"],
  ["float f$(@ float p) { return p * p + 1.0; }", "float x; f$(x);"],
  ["struct S$ { @ float m; };", "S$ s; s.m = s.m * s.m + 1.0;"],
];

/** The qualifiers that are keywords, by the extension that they come with. */
const KEYWORDS: Readonly<Record<string, string>> = {
  "": "invariant precise centroid smooth flat noperspective patch sample coherent volatile restrict readonly writeonly lowp highp",
  GL_KHR_memory_scope_semantics:
    "devicecoherent queuefamilycoherent workgroupcoherent subgroupcoherent nonprivate",
  GL_EXT_ray_tracing: "shadercallcoherent",
  GL_EXT_nontemporal_keyword: "nontemporal",
  GL_EXT_nonuniform_qualifier: "nonuniformEXT",
  GL_AMD_shader_explicit_vertex_parameter: "__explicitInterpAMD",
  GL_EXT_fragment_shader_barycentric: "pervertexEXT",
  GL_NV_fragment_shader_barycentric: "pervertexNV",
  GL_EXT_mesh_shader: "perprimitiveEXT",
  GL_NV_mesh_shader: "perprimitiveNV perviewNV taskNV",
};

const USUAL_STAGES: readonly Stage[] = [
  "vertex",
  "tessellation-control",
  "fragment",
  "compute",
  "mesh",
];

function onEachDeclaration(
  qualifier: string,
  stage: Stage,
  extensions: string[],
  pragma = "",
): Probe[] {
  return DECLARATIONS.map((texts, i) => {
    const [declarations, statements] = texts.map((text) => text.replace("@", qualifier));
    const rows: Row[] = [{ declarations, statements }];
    return {
      name: `qualifier ${qualifier} ${stage} ${pragma}#${i}`,
      stage,
      version: `460\n${pragma}`,
      extensions,
      rows,
    };
  });
}

function keywordProbes(): Probe[] {
  return Object.entries(KEYWORDS).flatMap(([extension, words]) =>
    words.split(" ").flatMap((word) => {
      const extensions = extension ? [extension] : [];
      const isMemory = /coherent|volatile|private|temporal|only|restrict/.test(word);
      if (!isMemory)
        return USUAL_STAGES.flatMap((stage) => onEachDeclaration(word, stage, extensions));
      const stage = word.startsWith("shadercall") ? "miss" : "compute";
      return ["", "#pragma use_vulkan_memory_model"].flatMap((pragma) =>
        onEachDeclaration(word, stage, [...extensions, "GL_KHR_memory_scope_semantics"], pragma),
      );
    }),
  );
}

function layoutProbes(): Probe[] {
  return Object.entries(LAYOUT_IDS).flatMap(([name, row]) => {
    const value = row.value ? "" : ` = ${/offset|align|stride|size/.test(name) ? 16 : 1}`;
    const stages = row.stages?.slice(-1) ?? (["fragment"] as const);
    return waysToHave(row, "460").flatMap((extensions) =>
      stages.flatMap((stage) => onEachDeclaration(`layout(${name}${value})`, stage, extensions)),
    );
  });
}

const REDECLARED: Readonly<Record<string, string>> = {
  gl_FragCoord: "in vec4 gl_FragCoord",
  gl_FragDepth: "out float gl_FragDepth",
  gl_FragStencilRefARB: "out int gl_FragStencilRefARB",
  gl_SampleMask: "out int gl_SampleMask[]",
  nothing: "",
};

function modeProbes(): Probe[] {
  return [...modeRows().values()].flat().flatMap((row) =>
    VERSIONS.flatMap((version) =>
      waysToHave(row, version).flatMap((way) =>
        (row.stages ?? STAGES).map((stage) => ({
          name: ["mode", row.name, stage, version, ...way].join(" "),
          stage,
          version,
          extensions: row.mode === "stencil" ? [...way, "GL_ARB_shader_stencil_export"] : way,
          rows: [
            {
              declarations: `layout(${row.name}${row.value ? "" : " = 2"}) ${REDECLARED[row.on] ?? row.on};`,
            },
          ],
        })),
      ),
    ),
  );
}

/** An extension may change a module, or define a macro, by being named alone. */
function extensionProbes(): Probe[] {
  return Object.keys(EXTENSIONS).flatMap((name) =>
    VERSIONS.flatMap((version) =>
      (["fragment", "closest-hit"] as const).map((stage) => ({
        name: `extension ${name} ${stage} ${version}`,
        stage,
        version: `${version}\n#ifdef ${name}\n#define VALUE ${name}\n#else\n#define VALUE 0\n#endif`,
        extensions: [name],
        rows: [{ statements: "int x = VALUE;" }],
      })),
    ),
  );
}

export function qualifierProbes(): Probe[] {
  return [...keywordProbes(), ...layoutProbes(), ...modeProbes(), ...extensionProbes()];
}
