// The package.json that VS Code reads. Its name cannot be the workspace's, which has a scope.
import own from "../package.json" with { type: "json" };
import schema from "@x/project/schema.json" with { type: "json" };
import languages from "../src/languages.json" with { type: "json" };

const suffixes = (list) => list.split(" ").map((suffix) => `.${suffix}`);

/** Null leaves the choice to xshade.json, and then to the shader's text. */
const choice = (values, description) => ({ enum: [null, ...values], default: null, description });
const optional = (type, description) => ({
  type: [type, "null"].flat(),
  default: null,
  description,
});

export const SETTINGS = {
  environment: choice(
    ["none", "webgl", "three", "shadertoy", "gl-transitions"],
    "What surrounds a GLSL shader at run time. Unset, it comes from xshade.json or from the text.",
  ),
  stage: choice(schema.properties.stage.enum, "The stage of a file whose name gives none."),
  target: choice(
    ["none", "opengl", ...[0, 1, 2, 3, 4].map((minor) => `vulkan1.${minor}`)],
    "Whose rules hold; none is an OpenGL or WebGL driver. Unset, it comes from xshade.json or from the text.",
  ),
  includeFolders: {
    type: "array",
    items: { type: "string" },
    default: [],
    description: "Folders to search for included files, from the workspace's root.",
  },
  defines: {
    type: "object",
    additionalProperties: { type: ["string", "number", "null"] },
    default: {},
    description: "Macros and their values.",
  },
  defaultVersion: optional(
    ["string", "number"],
    "The version of GLSL without a #version line: 450 or 300es.",
  ),
  entryPoint: optional("string", "HLSL's entry point, where the stage is known."),
  hlslVersion: choice(["2018", "2021", "202x"], "The version of DXC's HLSL."),
  enable16BitTypes: choice([true, false], "Whether HLSL's half has 16 bits."),
};

const SCRIPT_SCOPES = [
  "source.js",
  "source.js.jsx",
  "source.ts",
  "source.tsx",
  "source.vue",
  "source.svelte",
  "source.astro",
  "text.html.derivative",
];

export const manifest = {
  name: "xshade",
  displayName: "xshade",
  publisher: "xshade",
  version: own.version,
  description: own.description,
  license: own.license,
  categories: ["Programming Languages", "Linters", "Formatters"],
  engines: { vscode: "^1.91.0" },
  main: "./extension.cjs",
  activationEvents: [...languages.shaders, ...languages.scripts].map((id) => `onLanguage:${id}`),
  // The server runs nothing of a workspace's: it only reads.
  capabilities: { untrustedWorkspaces: { supported: true }, virtualWorkspaces: false },
  contributes: {
    languages: [
      {
        id: "glsl",
        aliases: ["GLSL"],
        extensions: suffixes(
          "glsl glslh glslv glslf vert frag tesc tese geom comp mesh task rgen rint rahit rchit rmiss rcall vs vsh fsh",
        ),
        firstLine: "^\\s*#\\s*version\\s+\\d{3}",
        configuration: "./language-configuration.json",
      },
      { id: "hlsl", extensions: suffixes("hlsl hlsli fx fxh") },
      { id: "jsonc", filenames: ["xshade.json"] },
    ],
    grammars: [
      { language: "glsl", scopeName: "source.glsl", path: "./glsl.tmLanguage.json" },
      { language: "hlsl", scopeName: "source.hlsl", path: "./hlsl.tmLanguage.json" },
      {
        scopeName: "inline.glsl",
        path: "./template.tmLanguage.json",
        injectTo: SCRIPT_SCOPES,
        embeddedLanguages: { "meta.embedded.block.glsl": "glsl" },
      },
      { scopeName: "inline.glsl.holes", path: "./holes.tmLanguage.json", injectTo: SCRIPT_SCOPES },
    ],
    jsonValidation: [{ fileMatch: "xshade.json", url: "./schema.json" }],
    configuration: {
      title: "xshade",
      properties: Object.fromEntries(
        Object.entries(SETTINGS).map(([name, setting]) => [`xshade.${name}`, setting]),
      ),
    },
  },
};
