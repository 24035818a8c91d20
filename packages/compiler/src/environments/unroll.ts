/** `#pragma unroll_loop_start`, as three.js carries it out. Each text keeps its length and its lines. */
import type { Environment } from "./environment.js";

const MARKED = /#pragma unroll_loop_start[^]*?(?:#pragma unroll_loop_end|$)/g;
const LOOP =
  /^\S+ \w+\s+for\s*\(\s*int\s+i\s*=\s*(\w+)\s*;\s*i\s*<\s*(\w+)\s*;\s*i\s*\+\+\s*\)\s*\{([^]+)\}\s+#pragma unroll_loop_end$/;
const INDEX = /\[\s*i\s*\]/g;
const MOST_COPIES = 1024;

/** For a check: `[ i ]` is a constant there, so it may choose a sampler. */
export function withConstantIndexes(text: string): string {
  return text.replace(MARKED, (loop) => loop.replace(INDEX, (index) => index.replace("i", "0")));
}

/** For a module: each loop gives way to an include of its copies, which is added to `chunks`. */
export function withLoopsUnrolled(
  text: string,
  defines: NonNullable<Environment["defines"]>,
  chunks: Map<string, string>,
): string {
  return text.replace(MARKED, (loop) => {
    const [, from, to, body] = LOOP.exec(loop) ?? [];
    const [start, end] = [from, to].map((bound) => Number(defines[bound] ?? bound));
    if (!(end - start <= MOST_COPIES)) return loop;
    const copies = Array.from({ length: end - start }, (_, n) =>
      body.replace(INDEX, `[${start + n}]`).replaceAll("UNROLLED_LOOP_INDEX", `${start + n}`),
    );
    const name = `loop ${chunks.size}`;
    chunks.set(name, copies.join(""));
    const include = `#include <${name}>`;
    return include + loop.slice(include.length).replace(/./g, " ");
  });
}
