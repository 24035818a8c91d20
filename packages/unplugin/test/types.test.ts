import { STAGE_SUFFIXES } from "@x/compiler/internal";
import { expect, test } from "vitest";
import { project, typeErrors } from "./project.js";

test("each form of import has its own type", () => {
  const suffixes = [...Object.values<string>(STAGE_SUFFIXES), "glsl", "hlsl"];
  const files = project({
    "main.ts": [
      'import web from "./a.frag?wgsl"; web.wgsl.trim(); web.bindings[0].group.toFixed();',
      'import text from "./a.frag?source"; text.source.trim(); text.spirv;',
      ...suffixes.map(
        (name) => `import ${name} from "./a.${name}"; ${name}.spirv.buffer; ${name}.reflection;`,
      ),
    ].join("\n"),
  });
  expect(typeErrors(files)).toEqual([
    expect.stringMatching(/^main\.ts\(2,.*'spirv' does not exist on type 'SourceShader'/),
  ]);
});

test("the drop-in's imports are strings", () => {
  const files = project({ "main.ts": 'import a from "./a.fs"; a.trim(); a.source;' });
  expect(typeErrors(files, "@x/unplugin/ext")).toEqual([expect.stringContaining("'source'")]);
});
