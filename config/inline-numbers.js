// A rollup plugin that writes numeric constants and enumerations in place. Minifiers keep a
// declaration for each, and the emitter alone has a thousand opcodes, capabilities and decorations.
import { transform } from "esbuild";

function numberOf(node) {
  return node?.type === "Literal" && typeof node.value === "number" ? node.raw : null;
}

/** What each use of the constant is replaced by, or null if some use needs the constant itself. */
function replacements({ id, init }, code) {
  if (numberOf(init)) return { [id.name]: numberOf(init) };
  if (init?.type !== "ObjectExpression" || init.properties.length === 0) return null;
  if (
    !init.properties.every(({ key, computed, value }) => key?.name && !computed && numberOf(value))
  )
    return null;
  const members = Object.fromEntries(
    init.properties.map(({ key, value }) => [`${id.name}.${key.name}`, value.raw]),
  );
  const name = id.name.replaceAll("$", "\\$");
  const uses = code.match(new RegExp(`(?<![\\w$])(?<![^.]\\.)${name}(?![\\w$])(\\.\\w+)?`, "g"));
  // One use is the declaration.
  return uses.filter((use) => !(use in members)).length === 1 ? members : null;
}

export function inlineNumbers() {
  return {
    name: "inline-numbers",
    async renderChunk(code) {
      const { body } = this.parse(code);
      const exported = new Set(
        body.flatMap((node) =>
          node.type === "ExportNamedDeclaration"
            ? node.specifiers.map(({ local }) => local.name)
            : [],
        ),
      );
      const define = {};
      let rest = "";
      let copied = 0;
      for (const node of body) {
        if (node.kind !== "const" || node.declarations.length !== 1) continue;
        const [declarator] = node.declarations;
        const { name } = declarator.id;
        const found = name && !exported.has(name) && replacements(declarator, code);
        if (!found) continue;
        Object.assign(define, found);
        rest += code.slice(copied, node.start);
        copied = node.end;
      }
      // Without their declarations the names are free, and `define` replaces only free names.
      return (await transform(rest + code.slice(copied), { define, target: "es2022" })).code;
    },
  };
}
