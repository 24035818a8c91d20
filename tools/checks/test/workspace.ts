import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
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
