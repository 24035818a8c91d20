import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import { GRAMMARS } from "../scripts/grammars.mjs";

await oniguruma.loadWASM(
  readFileSync(createRequire(import.meta.url).resolve("vscode-oniguruma/release/onig.wasm")),
);

/** As much of JavaScript as competes with the injected rules. */
const SCRIPT = {
  scopeName: "source.js",
  patterns: [
    { name: "comment.block", begin: "/\\*", end: "\\*/" },
    { name: "string.template", begin: "`", end: "`" },
    { name: "script", match: "\\w+" },
  ],
};

const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async (scope) =>
    structuredClone(
      [SCRIPT, ...Object.values(GRAMMARS)].find(({ scopeName }) => scopeName === scope),
    ),
  getInjections: (scope) => (scope === "source.js" ? ["inline.glsl", "inline.glsl.holes"] : []),
});

/** The innermost scope of each token, by its text. */
async function scopesOf(scopeName, text) {
  const grammar = (await registry.loadGrammar(scopeName))!;
  const found = {};
  let state = textmate.INITIAL;
  for (const line of text.split("\n")) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    for (const { startIndex, endIndex, scopes } of tokens)
      found[line.slice(startIndex, endIndex).trim()] = scopes.at(-1);
    state = ruleStack;
  }
  return found;
}

test("GLSL", async () => {
  const text = `#include <common>
    layout(binding = 0) uniform sampler2D map; /* two
    lines */ void main() { gl_FragColor = texture2D(map, vec2(1.e-3f, x2)).sample; }`;
  expect(await scopesOf("source.glsl", text)).toMatchObject({
    "#include": "keyword.control.directive",
    "<common>": "string.quoted.other",
    binding: "entity.other.attribute-name",
    uniform: "storage.modifier",
    sampler2D: "storage.type",
    lines: "comment.block",
    gl_FragColor: "variable.language",
    texture2D: "entity.name.function",
    vec2: "storage.type",
    "1.e-3f": "constant.numeric",
    x2: "variable.other",
    sample: "variable.other",
  });
});

test("HLSL", async () => {
  const text = `[numthreads(8, 1, 1)]
    float4x4 f(RWTexture2D<half3> t, float2 uv : TEXCOORD0) : SV_Target { return 0xFFu; }`;
  expect(await scopesOf("source.hlsl", text)).toMatchObject({
    numthreads: "entity.other.attribute-name",
    float4x4: "storage.type",
    RWTexture2D: "storage.type",
    TEXCOORD0: "variable.language",
    SV_Target: "variable.language",
    return: "keyword.control",
    "0xFFu": "constant.numeric",
  });
});

test("a marked template is GLSL up to its backtick, even one in a comment", async () => {
  const text = "glsl`vec3 ${size} // \\` note` after; /* glsl */ `\nmat4` end; `ivec2`";
  expect(await scopesOf("source.js", text)).toMatchObject({
    vec3: "storage.type",
    "${": "punctuation.definition.template-expression",
    note: "comment.line.double-slash",
    after: "script",
    mat4: "storage.type",
    end: "script",
    ivec2: "string.template",
  });
});
