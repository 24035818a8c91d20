// Renames a function and its calls, and leaves alone whatever else has that name.
import { analyzeScopes, parse, print } from "@x/hlsl-parser";

export function renameFunction(source, from, to) {
  const { tree } = parse(source, { directives: "keep" });
  const { global, bindings, unresolved } = analyzeScopes(tree);
  const binding = global.bindings.get(from);
  if (binding?.kind !== "function") throw new Error(`there is no function '${from}'`);
  if ([...bindings.keys(), ...unresolved].some(({ name }) => name === to)) {
    throw new Error(`'${to}' is already in use`);
  }
  // What a name in a macro refers to depends on where the macro is used.
  const words = [...tree.directives, ...tree.unparsed].flatMap(({ text }) => text.split(/\W+/));
  if (words.includes(from) || words.includes(to)) throw new Error("a macro uses one of the names");
  for (const node of [...binding.declarations, ...binding.references]) node.name = to;
  return print(tree);
}

const shader = `float fade(float x) { return x * x; } // fade
namespace ui { float fade(float x) { return 1 - x; } }
float both(float x) { return fade(x) + ui::fade(x); }`;

console.log(renameFunction(shader, "fade", "ease"));
