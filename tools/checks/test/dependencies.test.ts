import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { filesUnder, libraries } from "./workspace.js";

const FRONT_END = ["diagnostics", "preprocessor", "syntax", "intermediate", "semantics"];
const STAGES = [
  "glsl-parser",
  "hlsl-parser",
  "linker",
  "lower",
  "spirv",
  "spirv-emit",
  "spirv-opt",
  "wgsl-emit",
];

/** All that each package may know, in its source and in its tests. */
const ALLOWED = {
  diagnostics: [],
  preprocessor: ["diagnostics"],
  intermediate: ["diagnostics"],
  syntax: ["diagnostics", "preprocessor"],
  semantics: ["diagnostics", "intermediate"],
  lower: ["diagnostics", "intermediate"],
  "glsl-parser": FRONT_END,
  "hlsl-parser": FRONT_END,
  linker: ["diagnostics", "intermediate"],
  spirv: [],
  "spirv-emit": ["diagnostics", "intermediate", "spirv"],
  "spirv-opt": ["spirv"],
  "wgsl-emit": ["diagnostics", "intermediate", "lower"],
  minify: [...FRONT_END, "glsl-parser"],
  compiler: [...FRONT_END, ...STAGES, "minify"],
};

/** The one third-party package in a stage, which its build copies in. */
const PLUMBING = ["@exodus/bytes"];

/** What an outsider could have written, against the public entries alone. */
const OUTSIDERS = ["linker", "lower", "spirv-emit", "spirv-opt", "wgsl-emit"];

function importsUnder(folder) {
  const statement = /(?:^import|\bfrom) "([^"]+)";$|\bimport\("([^"]+)"\)/gm;
  return filesUnder(folder, ".ts").flatMap((file) =>
    Array.from(readFileSync(file, "utf8").matchAll(statement), (match) => match[1] ?? match[2]),
  );
}

const packageOf = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? specifier;

// These two sit on top of the compiler, and may use Node.
describe.each(libraries().filter(({ name }) => name !== "unplugin" && name !== "project"))(
  "@x/$name",
  ({ name, folder, manifest }) => {
    const allowed = new Set(ALLOWED[name].map((other) => `@x/${other}`));

    test("depends only on the packages below it", () => {
      const runtime = Object.keys(manifest.dependencies ?? {});
      const forTests = Object.keys(manifest.devDependencies ?? {}).filter((other) =>
        other.startsWith("@x/"),
      );
      const tools = new Set(["@x/fixtures"]);
      expect(
        [...runtime, ...forTests].filter((other) => !allowed.has(other) && !tools.has(other)),
      ).toEqual([]);
    });

    test("imports only its declared dependencies, and nothing of Node", () => {
      const outside = importsUnder(join(folder, "src")).filter(
        (specifier) => !specifier.startsWith("."),
      );
      const undeclared = outside
        .map(packageOf)
        .filter((other) => !manifest.dependencies?.[other] && !PLUMBING.includes(other));
      expect([...new Set(undeclared)]).toEqual([]);
    });

    test("names its siblings by ranges", () => {
      const ranges = Object.entries(manifest.dependencies ?? {});
      expect(ranges.filter(([, range]) => range !== "workspace:^")).toEqual([]);
    });

    test("its tests import only the packages below it", () => {
      const siblings = importsUnder(join(folder, "test"))
        .map(packageOf)
        .filter((other) => other.startsWith("@x/") && other !== "@x/fixtures");
      expect(siblings.filter((other) => !allowed.has(other))).toEqual([]);
    });

    test("reaches into no other package's folder", () => {
      const all = ["src", "test"].flatMap((part) => importsUnder(join(folder, part)));
      expect(all.filter((specifier) => /\.\.\/[\w-]+\/(src|test)\//.test(specifier))).toEqual([]);
    });

    test.runIf(OUTSIDERS.includes(name))("imports no internal entry", () => {
      const specifiers = importsUnder(join(folder, "src"));
      expect(specifiers.filter((specifier) => specifier.endsWith("/internal"))).toEqual([]);
    });
  },
);
