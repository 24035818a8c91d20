// A workload is a named list of shaders, each a file and its text.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { afterLygia, callingLygia } from "./lygia.mjs";
import { threePrograms } from "./three-programs.mjs";

export const EXAMPLES = resolve(import.meta.dirname, "../../../examples");

const SHADER_NAME = /\.(vert|tesc|tese|geom|frag|comp)(\.[gh]lsl)?$/;
const STAGES = {
  vert: "vertex",
  tesc: "tessellation-control",
  tese: "tessellation-evaluation",
  geom: "geometry",
  frag: "fragment",
  comp: "compute",
};

function shader(path, text, kind, hlslVersion) {
  const options = {
    stage: STAGES[SHADER_NAME.exec(path)[1]],
    language: kind === "hlsl" ? "hlsl" : "glsl",
    target: "vulkan1.1",
    autoMapLocations: true,
    autoMapBindings: true,
    relaxedVulkan: kind === "webgl",
    hlslVersion,
  };
  return { path, text, kind, options };
}

/** Includes are pasted in, because not every compiler here can resolve them. */
function readWithIncludes(path) {
  return readFileSync(path, "utf8").replace(/^#include "(include\/.+)"$/gm, (_, name) =>
    readFileSync(join(path, "..", name), "utf8"),
  );
}

/** HLSL is told by the name, as in `a.frag.hlsl` or `hlsl.a.frag`. It makes a workload of its own. */
export function folderWorkloads(folder, scratch) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    SHADER_NAME.test(name),
  );
  const shaders = names.sort().map((name) => {
    const text = readWithIncludes(join(folder, name));
    const path = join(scratch, `${basename(folder)}-${name.replace(/[\\/]/g, "-")}`);
    writeFileSync(path, text);
    return shader(path, text, /^hlsl\.|\.hlsl$/.test(basename(name)) ? "hlsl" : "glsl");
  });
  return ["glsl", "hlsl"]
    .map((kind) => ({
      name: `${basename(folder)}, ${kind.toUpperCase()}`,
      shaders: shaders.filter((item) => item.kind === kind),
    }))
    .filter((workload) => workload.shaders.length > 0);
}

/** glslang needs ESSL 3.10 for SPIR-V, and reserves two of the names that three.js uses. */
export function threeWorkload(scratch) {
  const shaders = threePrograms().map(({ name, text }) => {
    const adapted = text.replace(
      "#version 300 es",
      "#version 310 es\n#define average mean3\n#define sampler source",
    );
    writeFileSync(join(scratch, name), adapted);
    return shader(join(scratch, name), adapted, "webgl");
  });
  return { name: "three.js", shaders };
}

/** The quarter of a workload with the longest texts. */
export function largestOf({ name, shaders }) {
  const bySize = shaders.toSorted((a, b) => b.text.length - a.text.length);
  return { name: `${name}'s largest`, shaders: bySize.slice(0, shaders.length >> 2) };
}

/** One shader each. glslang has no templates, so the last has no rival. */
export function lygiaWorkloads(scratch) {
  function workload(name, file, text, kind, hlslVersion) {
    const path = join(scratch, file);
    writeFileSync(path, text);
    return { name, shaders: [shader(path, text, kind, hlslVersion)] };
  }
  const pasted = (name, file, ...rest) => workload(name, file, afterLygia(file), ...rest);
  return [
    pasted("lygia, GLSL", "lygia.frag", "glsl"),
    pasted("lygia, HLSL", "lygia.frag.hlsl", "hlsl"),
    workload("lygia, HLSL, most called", "called.frag.hlsl", callingLygia(), "hlsl"),
    pasted("lygia, HLSL with templates", "templates.frag.hlsl", "hlsl", "2021"),
  ];
}
