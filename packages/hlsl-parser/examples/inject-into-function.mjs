// Adds statements to the start of a function, as an engine does to extend a material.
import { parse, print, walk } from "@x/hlsl-parser";

export function prependTo(source, functionName, code) {
  const { tree } = parse(source, { directives: "keep" });
  const statements = parse(code, { directives: "keep" }).tree.declarations;
  walk(tree, {
    function({ name, body }) {
      if (name === functionName) body?.statements.unshift(...statements);
      return false;
    },
  });
  return print(tree);
}

const shader = `float4 PSMain(float4 color : COLOR) : SV_Target {
  return color; // unlit
}`;

console.log(prependTo(shader, "PSMain", "clip(color.a - 0.5);"));
