// Each package is versioned alone: a release of one forces no other, and versions may be mixed.
import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { libraries, ROOT } from "./workspace.js";

const scratch = mkdtempSync(join(tmpdir(), "xshade-versions-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** What changesets would release, in a copy of the manifests with only this changeset. */
function releasesAfter(name, bump) {
  const root = join(scratch, `${name}-${bump}`);
  for (const file of ["package.json", "pnpm-workspace.yaml", ".changeset/config.json"])
    cpSync(join(ROOT, file), join(root, file));
  for (const group of ["packages", "apps", "tools"]) {
    for (const folder of readdirSync(join(ROOT, group))) {
      const manifest = join(group, folder, "package.json");
      if (existsSync(join(ROOT, manifest))) cpSync(join(ROOT, manifest), join(root, manifest));
    }
  }
  writeFileSync(
    join(root, ".changeset/fix.md"),
    `---\n"@x/${name}": ${bump}\n---\n\nFold better.\n`,
  );
  const git = (...args) => execFileSync("git", args, { cwd: root, stdio: "pipe" });
  git("init", "-b", "main");
  git(
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--allow-empty",
    "-m",
    "Start",
  );
  execFileSync(join(ROOT, "node_modules/.bin/changeset"), ["status", "--output", "plan.json"], {
    cwd: root,
    stdio: "pipe",
  });
  const { releases } = JSON.parse(readFileSync(join(root, "plan.json"), "utf8"));
  return releases.filter(({ type }) => type !== "none").map((release) => release.name);
}

test("a fix to constant folding releases only its own package", () => {
  expect(releasesAfter("semantics", "patch")).toEqual(["@x/semantics"]);
});

test("even a breaking change to it releases no back end", () => {
  const released = releasesAfter("semantics", "major");
  expect(released).toContain("@x/glsl-parser");
  const backEnds = ["linker", "lower", "spirv-emit", "spirv-opt", "wgsl-emit"];
  expect(backEnds.filter((name) => released.includes(`@x/${name}`))).toEqual([]);
});

test("a fix to the intermediate package releases only itself", () => {
  expect(releasesAfter("intermediate", "patch")).toEqual(["@x/intermediate"]);
});

const COMPILE_BOTH_WAYS = `
  import { readFileSync } from "node:fs";
  import { compile } from "@x/compiler";
  import { walkTree } from "@x/intermediate";
  import { link } from "@x/linker";
  import { emitSpirv } from "@x/spirv-emit";
  import * as other from "./front/index.js";
  const same = process.argv.slice(2).map((file) => {
    const source = readFileSync(file, "utf8");
    const options = { file, stage: file.includes(".frag") ? "fragment" : "compute", target: "vulkan1.1", optimize: "none" };
    const { parse, check } = file.endsWith(".hlsl") ? other.hlsl : other.glsl;
    const { unit } = check(parse(source, options).tree);
    const { spirv } = emitSpirv(link([unit], { inPlace: true }).program.stages[0]);
    return spirv.length > 0 && spirv.join() === compile(source, options).spirv.join();
  });
  console.log(JSON.stringify({ twoCopies: walkTree !== other.walkTree, same }));`;

test("a front end on one copy of @x/intermediate and a back end on another give the same bytes", () => {
  const root = join(scratch, "copies");
  for (const project of [root, join(root, "front")]) {
    for (const { name, folder } of libraries()) {
      for (const part of ["package.json", "dist"])
        cpSync(join(folder, part), join(project, "node_modules/@x", name, part), {
          recursive: true,
        });
    }
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  }
  writeFileSync(
    join(root, "front/index.js"),
    `import * as glslSyntax from "@x/glsl-parser";
    import * as glslCheck from "@x/glsl-parser/check";
    import * as hlslSyntax from "@x/hlsl-parser";
    import * as hlslCheck from "@x/hlsl-parser/check";
    export { walkTree } from "@x/intermediate";
    export const glsl = { ...glslSyntax, ...glslCheck };
    export const hlsl = { ...hlslSyntax, ...hlslCheck };`,
  );
  writeFileSync(join(root, "main.js"), COMPILE_BOTH_WAYS);
  writeFileSync(
    join(root, "mixed.comp"),
    `#version 450
    layout(binding = 0) buffer Data { bvec2 flags; uint count; mat3 m; float values[]; };
    layout(binding = 1, r32ui) uniform uimage2D tally;
    void touch(uint i, out float whole) { values[i] = modf(values[i] * 2, whole); }
    void main() {
      float whole;
      if (any(flags) && count++ < 4) touch(imageAtomicAdd(tally, ivec2(0), 1u), whole);
      flags = bvec2(m[1].xy * whole);
      barrier();
    }`,
  );
  const shaders = [
    "mixed.comp",
    ...["histogram.comp", "blur.frag.hlsl"].map((name) => join(ROOT, "examples", name)),
  ];
  const printed = execFileSync(process.execPath, ["main.js", ...shaders], {
    cwd: root,
    encoding: "utf8",
  });
  expect(JSON.parse(printed)).toEqual({ twoCopies: true, same: [true, true, true] });
});
