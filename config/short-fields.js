// Gives short names to the fields of a package's private objects. A user's minifier must keep
// every field's name, and these alone are 1.2 kB of the gzipped compiler.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** By package: the folders whose types never leave it, apart from those in `options.ts`. */
const PRIVATE_FOLDERS = {
  "@x/glsl-parser": /^(check|lexical|parser)[\\/]/,
  "@x/spirv-emit": /./,
};

const TYPE_BODY = /^(?:export )?(?:interface|class) .*?^}/gms;
const FIELD = /^ {2}(?:private )?(?:readonly )?([a-z]\w{3,})\??(?:[:(]| =)/gm;
const COMMENT = /\/\*.*?\*\/|\/\/[^\n]*/gs;

/** One of each kind of the language's own objects. */
const STANDARD = [[], Object(""), /./, new Map(), new Set(), new Error(), Math, Object, [].keys()];

function readSources(folder, accepts = () => true) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts") && accepts(file))
    .sort()
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .join("\n")
    .replace(COMMENT, "");
}

function captures(text, pattern) {
  return Array.from(text.matchAll(pattern), (match) => match.at(-1));
}

/** The options that make esbuild rename them, alike in every file of the package. */
export function shortFields({ name, dependencies }) {
  if (!PRIVATE_FOLDERS[name]) return {};
  const isPrivate = (file) => PRIVATE_FOLDERS[name].test(file) && !file.endsWith("options.ts");
  const own = readSources("src", isPrivate);
  // A name stays if it could be anyone else's, or be read through a string.
  const others = [
    readSources("src", (file) => !isPrivate(file)),
    ...Object.keys(dependencies).map((other) => readSources(join("node_modules", other, "dist"))),
  ];
  const kept = new Set([...captures(others.join("\n"), /\w+/g), ...captures(own, /"(\w+)"/g)]);
  const declared = new Set(captures(captures(own, TYPE_BODY).join("\n"), FIELD));
  const fields = [...declared].filter(
    (field) => !kept.has(field) && !STANDARD.some((object) => field in object),
  );
  return {
    mangleProps: new RegExp(`^(${fields.join("|")})$`),
    mangleCache: Object.fromEntries(fields.map((field, i) => [field, `$${i.toString(36)}`])),
  };
}
