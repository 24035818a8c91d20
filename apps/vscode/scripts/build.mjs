// Writes dist/xshade.vsix. The language server must be built first.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "rolldown";
import { fromSource } from "../../../config/rolldown.js";
import { GRAMMARS } from "./grammars.mjs";
import { manifest } from "./manifest.mjs";
import { packVsix } from "./vsix.mjs";

const read = (specifier) => readFileSync(new URL(import.meta.resolve(specifier)));

const { output } = await build({
  ...fromSource,
  input: "src/extension.ts",
  external: ["vscode"],
  output: { format: "cjs", minify: true },
  write: false,
});
const grammars = Object.entries(GRAMMARS).map(([name, grammar]) => [
  `${name}.tmLanguage.json`,
  JSON.stringify(grammar),
]);
const vsix = packVsix(manifest, {
  ...Object.fromEntries(grammars),
  "extension.cjs": output[0].code,
  "server.mjs": read("@x/language-server/main"),
  "schema.json": read("@x/project/schema.json"),
  "language-configuration.json": read("../language-configuration.json"),
  "README.md": read("../README.md"),
  "LICENSE.txt": read("../LICENSE"),
});
mkdirSync("dist", { recursive: true });
writeFileSync("dist/xshade.vsix", vsix);
