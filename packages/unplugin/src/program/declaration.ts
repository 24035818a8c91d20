/** Writes the `.d.ts` file that TypeScript finds for a program's import. */
import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ancestorsOf, isInstalled } from "../confine.js";
import { readText } from "../files.js";
import { PAIRS, type Form } from "../request.js";
import type { Tables } from "./names.js";

const HEADER = "// Written by @x/unplugin from the shaders of the same name. Do not edit.\n";

const TYPES: Record<Form, string> = {
  spirv: "SpirvProgram",
  wgsl: "WgslProgram",
  source: "SourceProgram",
};

function usesTypes(file: string): boolean {
  return ancestorsOf(dirname(file)).some((folder) =>
    ["tsconfig.json", "jsconfig.json"].some((name) => existsSync(join(folder, name))),
  );
}

function declarationOf(form: Form, { attributes, uniforms, resources }: Tables): string {
  const unions = [attributes, uniforms, ...(resources ? [resources] : [])].map(
    (table) =>
      Object.keys(table)
        .map((name) => JSON.stringify(name))
        .join(" | ") || "never",
  );
  const type = `import("@x/unplugin").${TYPES[form]}<\n  ${unions.join(",\n  ")}\n>`;
  return `${HEADER}declare const program: ${type};\nexport default program;\n`;
}

/** A file that is current, or that someone else wrote, is left alone. */
export function writeDeclaration(fragment: string, form: Form, tables: Tables): void {
  const suffix = PAIRS.find(([, each]) => fragment.endsWith(each))?.[1];
  if (!suffix || isInstalled(fragment) || !usesTypes(fragment)) return;
  const path = `${fragment.slice(0, -suffix.length)}.${form}-program.d.ts`;
  const [text, before] = [declarationOf(form, tables), readText(path)?.replaceAll("\r\n", "\n")];
  if (text !== before && (before ?? HEADER).startsWith(HEADER)) writeFileSync(path, text);
}
