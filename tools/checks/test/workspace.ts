import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export function filesUnder(folder, suffix) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(suffix))
    .map((path) => join(folder, path));
}

export function libraries() {
  return readdirSync(join(ROOT, "packages")).map((name) => {
    const folder = join(ROOT, "packages", name);
    return {
      name,
      folder,
      manifest: JSON.parse(readFileSync(join(folder, "package.json"), "utf8")),
    };
  });
}

/** The pages that users read: the manual, and the README of each package. */
export function manualPages() {
  const readmes = ["packages", "apps"].flatMap((group) =>
    readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name, "README.md")),
  );
  return [
    join(ROOT, "README.md"),
    join(ROOT, "CONTRIBUTING.md"),
    ...filesUnder(join(ROOT, "docs"), ".md"),
    ...readmes,
  ]
    .filter((path) => existsSync(path))
    .map((path) => ({ path, name: relative(ROOT, path), text: readFileSync(path, "utf8") }));
}
