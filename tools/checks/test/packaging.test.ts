// Packs what would be published, and uses it outside the checkout.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { libraries, ROOT } from "./workspace.js";

const SLOW = 600_000;
const scratch = mkdtempSync(join(tmpdir(), "xshade-packaging-"));
const published = [
  ...libraries(),
  ...["cli", "language-server"].map((name) => ({ name, folder: join(ROOT, "apps", name) })),
];

// The settings that this test run inherits from pnpm would mislead npm.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|execpath|config_user_agent)|pnpm_|turbo_hash)/i.test(name),
  ),
);
const run = (program, args, cwd = ROOT) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
const tool = (name) => join(import.meta.dirname, "../node_modules/.bin", name);
const tarball = (name) => join(scratch, `${name}.tgz`);

/** The tarballs of a library and of all the siblings that it needs. */
function tarballsFor(library) {
  const { dependencies = {} } = libraries().find(({ name }) => name === library).manifest;
  const siblings = Object.keys(dependencies).filter((name) => name.startsWith("@x/"));
  const needed = siblings.flatMap((name) => tarballsFor(name.slice("@x/".length)));
  return [...new Set([tarball(library), ...needed])];
}

function project(name, ...installArgs) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run("npm", ["install", "--no-audit", "--no-fund", ...installArgs], folder);
  return folder;
}

function compilesAnExample(folder) {
  run(
    join(folder, "node_modules/.bin/xshade"),
    ["-V", join(ROOT, "examples/lighting.frag")],
    folder,
  );
  run(
    join(folder, "node_modules/.bin/xshade-glslc"),
    ["-c", join(ROOT, "examples/triangle.vert")],
    folder,
  );
  return ["frag.spv", "triangle.vert.spv"].every(
    (name) => readFileSync(join(folder, name)).readUInt32LE(0) === 0x07230203,
  );
}

beforeAll(() => {
  for (const { name, folder } of published) run("pnpm", ["pack", "--out", tarball(name)], folder);
}, SLOW);
afterAll(() => rmSync(scratch, { recursive: true }));

test.each(published)("@x/$name has a README and a licence, and passes publint", ({ name }) => {
  expect(run("tar", ["-tzf", tarball(name)]).split("\n")).toEqual(
    expect.arrayContaining(["package/README.md", "package/LICENSE"]),
  );
  expect(() => run(tool("publint"), ["run", tarball(name), "--strict"])).not.toThrow();
});

test.each(libraries())(
  "the types of @x/$name resolve",
  ({ name }) => {
    expect(() =>
      run(tool("attw"), [tarball(name), "--profile", "esm-only", "--no-definitely-typed"]),
    ).not.toThrow();
  },
  SLOW,
);

test(
  "the command installs from its tarball alone",
  () => {
    expect(compilesAnExample(project("from-tarball", "--offline", tarball("cli")))).toBe(true);
  },
  SLOW,
);

test(
  "the language server installs from its tarball alone",
  () => {
    const folder = project("server", "--offline", tarball("language-server"));
    const printed = run(
      join(folder, "node_modules/.bin/xshade-language-server"),
      ["--version"],
      folder,
    );
    expect(printed).toMatch(/^\d+\.\d+\.\d+/);
  },
  SLOW,
);

test.skipIf(!existsSync(join(ROOT, ".git")))(
  "the command installs from a git URL",
  () => {
    expect(compilesAnExample(project("from-git", `git+${pathToFileURL(ROOT).href}`))).toBe(true);
  },
  SLOW,
);

test(
  "the GLSL parser works and type-checks with only its own dependencies",
  () => {
    const folder = project("parser", "--offline", ...tarballsFor("glsl-parser"));
    writeFileSync(
      join(folder, "use.ts"),
      `import { parse, print } from "@x/glsl-parser";
    import { check } from "@x/glsl-parser/check";
    const { tree } = parse("#version 450\\nvoid main() {}", { stage: "vertex" });
    export const result: [string, number] = [print(tree), check(tree).diagnostics.length];`,
    );
    run(
      join(ROOT, "node_modules/.bin/tsc"),
      ["--strict", "--module", "nodenext", "--lib", "es2023", "use.ts"],
      folder,
    );
    const printed = run(
      process.execPath,
      ["-e", 'import("./use.js").then((m) => console.log(JSON.stringify(m.result)))'],
      folder,
    );
    expect(JSON.parse(printed)).toEqual(["#version 450\nvoid main() {}", 0]);
  },
  SLOW,
);

test(
  "the compiler gives SPIR-V and WGSL with only its own dependencies",
  () => {
    const folder = project("compiler", "--offline", ...tarballsFor("compiler"));
    writeFileSync(
      join(folder, "use.js"),
      `import { compile, compileToWgsl } from "@x/compiler";
      const source = "float4 main() : SV_Target { return 1; }";
      const options = { stage: "fragment", language: "hlsl" };
      console.log(compile(source, options).ok, compileToWgsl(source, options).ok);`,
    );
    expect(run(process.execPath, ["use.js"], folder).trim()).toBe("true true");
  },
  SLOW,
);
