/** Checks a shader again with a branch of an `#if` turned on, where a name's spelling is not enough. */
import { applyEdits, Document, forcing } from "@x/syntax/edit";
import type { Shader } from "./shader.js";

/** Whether the `#include` of a line leads to a file that has the name, and that the shader lacks. */
export type HidesName = (shader: Shader, from: string, line: string) => boolean;

/** Each place whose meaning the shader's own build leaves open: an include, or a use after a dot. */
function openPlaces(
  shader: Shader,
  path: string,
  document: Document,
  name: string,
  hidesName: HidesName,
): number[] {
  const known = new Set(
    shader
      .index()
      .mentions.flatMap(({ file, offset, object }) => (object && file.name === path ? offset : [])),
  );
  return document.lexemes.flatMap(({ kind, text, start }, index, all) => {
    if (kind === "directive") return hidesName(shader, path, text) ? start : [];
    return text === name && all[index - 1]?.text === "." && !known.has(start) ? start : [];
  });
}

/** The shader, and a build of it for each branch that is off and has such a place. Offsets stay. */
export function buildsFor(first: Shader, name: string, hidesName: HidesName): Shader[] {
  const builds = [first];
  const tried = new Set<string>();
  for (const shader of builds) {
    const written = shader.sources.files.filter(({ base }) => shader.isWritten(base));
    for (const path of new Set(written.map((file) => file.name))) {
      const text = shader.textOf(path) ?? "";
      if (!/#\s*if/.test(text) || !(text.includes(name) || text.includes("include"))) continue;
      const document = new Document(text);
      for (const place of openPlaces(shader, path, document, name, hidesName)) {
        const branch = document.branches.at(place);
        const key = `${branch.start} ${path}`;
        if (!branch.parent || tried.has(key)) continue;
        tried.add(key);
        builds.push(
          shader.withOverlay(new Map([[path, applyEdits(text, forcing(document, branch))]])),
        );
      }
    }
  }
  return builds;
}
