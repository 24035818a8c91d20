// Formats every shader under the given folders, in memory. A second run must change nothing, and
// the text must keep its tokens and comments.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { format as formatGlsl } from "@x/glsl-parser/format";
import { format as formatHlsl } from "@x/hlsl-parser/format";

const SHADER = /\.(?:[gh]lsli?|vert|frag|comp|geom|tes[ce]|mesh|task|rgen|rchit|h|fx)$/;
/** Not the formatter's own scanner, so that a fault of that one shows. */
const TOKEN = /\/\/.*|\/\*[^]*?\*\/|\w+|<<=|>>=|[-+*/%&|^<>=!]=|([-+&|^<>:#])\1|\S/g;

const tokensOf = (text) =>
  (text.match(TOKEN) ?? []).map((token) => token.replace(/\s+/g, " ").trim()).join("\n");

const files = process.argv.slice(2).flatMap((folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && SHADER.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name)),
);
const faulty = files.filter((file) => {
  const format = /hlsl|\.fx$/.test(file) ? formatHlsl : formatGlsl;
  const source = readFileSync(file, "utf8");
  const formatted = format(source);
  return format(formatted) !== formatted || tokensOf(formatted) !== tokensOf(source);
});
console.log([...faulty, `${files.length - faulty.length} of ${files.length} pass`].join("\n"));
process.exitCode = faulty.length > 0 ? 1 : 0;
