// Adds statements to the end of main, as an engine does to extend a material.
import { parse, print, walk } from "@x/glsl-parser";

export function appendToMain(source, code) {
  const { tree } = parse(source, { directives: "keep" });
  const statements = parse(code, { directives: "keep" }).tree.items;
  walk(tree, {
    "function-definition"({ prototype, body }) {
      if (prototype.name.name === "main") body.statements.push(...statements);
      return false;
    },
  });
  return print(tree);
}

const shader = `void main() {
  gl_FragColor = vec4(1.0);
#ifdef USE_FOG
  gl_FragColor.rgb *= fog; // last
#endif
}`;

console.log(appendToMain(shader, "gl_FragColor.a = 0.5;"));
