/** Finds the other stage of a vertex or fragment shader. */
import type { Files, ShaderFile } from "../files.js";
import type { Import } from "../plugin.js";
import { PAIRS } from "../request.js";
import type { Shader } from "../settings.js";

const VERTEX_COMMENT = /^[ \t]*\/\/[ \t]*@vertex[ \t]+(\S.*?)[ \t]*$/m;

/** The name of the other stage's file, as an include of this one would give it. */
export function partnerName({ file, options: { stage } }: Shader): string | undefined {
  const named = stage === "fragment" && VERTEX_COMMENT.exec(file.text)?.[1];
  const [own, other] = stage === "vertex" ? [0, 1] : [1, 0];
  const pair = PAIRS.find((suffixes) => file.name.endsWith(suffixes[own]));
  const stem = pair && file.name.slice(file.name.lastIndexOf("/") + 1, -pair[own].length);
  return named || (pair && `./${stem}${pair[other]}`);
}

function partnerOf(shader: Shader, files: Files): ShaderFile | undefined {
  const name = partnerName(shader);
  return name ? files.include(name, false, [shader.file], shader.search) : undefined;
}

/** The vertex shader and the fragment shader, if the import's file is one of a pair. */
export function pairOf({ shader, files, shaderOf }: Import): [Shader, Shader] | undefined {
  const found = partnerOf(shader, files);
  if (!found) return undefined;
  const other = shaderOf(found);
  if (shader.options.stage === "fragment")
    return [{ ...other, options: { ...other.options, stage: "vertex" } }, shader];
  // The fragment shader may name another vertex shader.
  return partnerOf(other, files) === shader.file ? [shader, other] : undefined;
}
