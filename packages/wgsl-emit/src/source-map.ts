/** A source map, version 3, with one mapping for each line of WGSL that comes from the source. */
import { locate, type SourceTable } from "@x/diagnostics";
import type { WgslSourceMap } from "./module.js";
import type { Line } from "./syntax/print.js";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** Five bits a digit, lowest first, after the sign. The sixth says that more follow. */
function quantity(value: number): string {
  let text = "";
  let rest = value < 0 ? (-value << 1) | 1 : value << 1;
  for (; rest >= 32; rest >>>= 5) text += DIGITS[(rest & 31) | 32];
  return text + DIGITS[rest];
}

export function sourceMapOf(lines: readonly Line[], sources: SourceTable): WgslSourceMap {
  let previous = [0, 0, 0];
  const mappings = lines.map(({ indent, at }) => {
    const location = locate(sources, at);
    if (!location) return "";
    const place = [sources.files.indexOf(location.file), location.line - 1, location.column - 1];
    const segment = [indent, ...place.map((value, i) => value - previous[i])];
    previous = place;
    return segment.map(quantity).join("");
  });
  return {
    version: 3,
    sources: sources.files.map(({ name }) => name),
    names: [],
    mappings: mappings.join(";"),
  };
}
