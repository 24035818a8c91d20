import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { projectSchema } from "../src/index.js";

/** The files whose comments say what each setting means. */
const DOCUMENTED = [
  "compiler/src/options.ts",
  "preprocessor/src/options.ts",
  "semantics/src/check-options.ts",
  "hlsl-parser/src/check/options.ts",
  "linker/src/options.ts",
  "project/src/config.ts",
];

function descriptions() {
  const text = DOCUMENTED.map((file) =>
    readFileSync(new URL(`../../${file}`, import.meta.url), "utf8"),
  ).join("");
  const fields = text.matchAll(/^ {2}\/\*\*((?:(?!\*\/)[^])*)\*\/\n {2}(\w+)\?:/gm);
  return new Map(
    Array.from(fields, ([, comment, name]) => [name, comment.replace(/\s*\n\s*\*?/g, "").trim()]),
  );
}

test("schema.json is current: `pnpm --filter @x/project test schema -u` writes it", async () => {
  const known = descriptions();
  const described = (properties) =>
    Object.fromEntries(
      Object.entries<object>(properties).map(([name, schema]) => [
        name,
        { description: known.get(name), ...schema },
      ]),
    );
  const { properties, ...rest } = projectSchema();
  const top = described(properties);
  const entry = top.shaders.items;
  // An entry repeats the project's settings.
  const own = Object.entries(described(entry.properties)).map(([name, schema]) => [
    name,
    name in top ? { $ref: `#/properties/${name}` } : schema,
  ]);
  top.shaders.items = { ...entry, properties: Object.fromEntries(own) };
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "xshade.json",
    allowComments: true,
    allowTrailingCommas: true,
    ...rest,
    properties: top,
  };
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot("../schema.json");
});
