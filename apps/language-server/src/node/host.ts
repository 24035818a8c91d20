import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { installedThree } from "@x/project";
import { dirname, isAbsolute, join } from "pathe";
import type { Host } from "../host.js";
import * as files from "./files.js";
import { projectOf } from "./project.js";

let scratch: string | undefined;

function makeScratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "xshade-environment-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return files.realPath(folder);
}

/** Every editor can open a file, so an environment's text is shown in a read-only one. */
function uriOfText(name: string, text: string): string {
  scratch ??= makeScratch();
  const hash = createHash("sha256").update(text).digest("hex").slice(0, 8);
  const path = join(scratch, hash, `${name.replace(/\W/g, "")}.glsl`);
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path)) writeFileSync(path, text, { mode: 0o444 });
  return files.uriOf(path);
}

export function isEnvironmentText(uri: string): boolean {
  return scratch !== undefined && files.pathOf(uri).startsWith(scratch);
}

export const nodeHost: Host = {
  ...files,
  projectOf,
  installedThree: (folder) => (isAbsolute(folder) ? installedThree(folder) : undefined),
  uriOfText,
};
