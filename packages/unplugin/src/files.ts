/** Reads a shader's includes from disk, and remembers where it looked. */
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { createIncludeResolver } from "@x/compiler";
import { decode, type IncludeResolver } from "@x/preprocessor";

export interface Includes {
  readonly resolver: IncludeResolver;
  /** By absolute path. The text is undefined where there was no file. */
  readonly texts: ReadonlyMap<string, string | undefined>;
}

function readText(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? decode(readFileSync(path)) : undefined;
  } catch {
    // The compiler reports the missing include, at its line.
    return undefined;
  }
}

export function trackIncludes(folders: readonly string[] = []): Includes {
  const texts = new Map<string, string | undefined>();
  const search = createIncludeResolver({
    folders,
    read(given) {
      const path = resolve(given);
      if (!texts.has(path)) texts.set(path, readText(path));
      return texts.get(path);
    },
  });
  const resolver: IncludeResolver = (name, request) => {
    const found = search(name, request);
    return found && { file: resolve(found.file), text: found.text };
  };
  return { resolver, texts };
}
