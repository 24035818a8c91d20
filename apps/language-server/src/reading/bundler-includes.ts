/**
 * The includes that bundlers take in a web shader, and the preprocessor does not:
 * `#include ../noise.glsl;`, `#include 'noise'`, and a file of an installed package.
 */
import type { IncludeResolver } from "@x/preprocessor";
import { dirname, isAbsolute, join } from "pathe";

const LOOSE =
  /(?<=^[ \t]*#[ \t]*include)(?:[ \t]*(?:"([^"\r\n]+)";|'([^'\r\n]+)';?)|[ \t]+((?:(?!\/[/*])[^\s;<>"'])+);?)/gm;
const MACRO = /^[A-Z][A-Z\d_]*$/;
const KEY = /\*(\d+)/;

function* namesFor(name: string, from: string, roots: readonly string[]): Generator<string> {
  yield name;
  if (name.startsWith("/")) yield* roots.map((root) => join(root, name));
  if (name.startsWith(".") || isAbsolute(name)) return;
  for (let folder = from; isAbsolute(folder) && folder !== dirname(folder);)
    yield join((folder = dirname(folder)), "node_modules", name);
}

/** For one check. Offsets must not move, so each such name is swapped for a short key in quotes. */
export class BundlerIncludes {
  private readonly names: string[] = [];

  rewrite(text: string): string {
    return text.replace(LOOSE, (written, double?: string, single?: string, bare?: string) => {
      const key = `"*${this.names.length}"`;
      if (MACRO.test(bare ?? "") || key.length > written.length) return written;
      this.names.push(double ?? single ?? bare ?? "");
      return key.padEnd(written.length);
    });
  }

  /** Puts the name back in place of its key. */
  restore(text: string): string {
    return text.replace(KEY, (key, index: string) => this.names[Number(index)] ?? key);
  }

  resolver(include: IncludeResolver, roots: readonly string[]): IncludeResolver {
    return (key, request) => {
      for (const name of namesFor(this.restore(key), request.from, roots)) {
        const found = include(name, request) ?? include(`${name}.glsl`, request);
        if (found)
          return typeof found.text === "string"
            ? { ...found, text: this.rewrite(found.text) }
            : found;
        if (request.system) break;
      }
      return undefined;
    };
  }
}
