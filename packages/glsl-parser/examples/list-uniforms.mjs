// Lists the uniforms of every branch of a shader, with their types as they are written.
import { parse, walk } from "@x/glsl-parser";

export function listUniforms(source) {
  const { tree } = parse(source, { directives: "keep" });
  const text = ({ start, end }) => source.slice(start, end);
  const isUniform = ({ qualifiers }) => qualifiers.some(({ keyword }) => keyword === "uniform");
  const uniforms = [];
  walk(tree, {
    "function-definition": () => false,
    "block-declaration": isUniform,
    "variable-declaration": isUniform,
    struct: () => false,
    declarator({ name, dimensions }, ancestors) {
      const type = text(ancestors.at(-1).type) + dimensions.map(text).join("");
      uniforms.push({ name: name.name, type });
    },
  });
  return uniforms;
}

const shader = `uniform float time, weights[4];
in vec2 uv;
#ifdef USE_MAP
uniform sampler2D map;
#endif
uniform Camera { mat4 view; };`;

console.log(listUniforms(shader));
