/** For each line of an output, the line of the source that it came from. */
import { decode } from "@jridgewell/sourcemap-codec";
import type { WgslModule } from "@x/compiler";
import { locate, type Position, type SourceTable } from "@x/diagnostics";
import type { PreprocessResult } from "@x/glsl-parser";
import { disassemble } from "@x/spirv";
import { positionOfLine } from "@x/spirv-emit";

export function lineOf(sources: SourceTable, at: Position): number {
  const location = locate(sources, at);
  return location?.file === sources.files[0] ? location.line : 0;
}

export function preprocessedOrigins({ text, map }: PreprocessResult): number[] {
  let [offset, next] = [0, 0];
  return text.split("\n").map((line) => {
    const first = map.mappings.at(next);
    offset += line.length + 1;
    while (map.mappings[next]?.outputStart < offset) next++;
    return first && first.outputStart < offset ? lineOf(map.sources, first.start) : 0;
  });
}

export function dumpOrigins(text: string): number[] {
  return text.split("\n").map((line) => Number(/^(?:0|shader):(\d+)/.exec(line)?.[1] ?? 0));
}

/** `located` is the same module with an `OpLine` before each instruction of its functions. */
export function spirvOrigins(text: string, located: Uint32Array, sources: SourceTable): number[] {
  const firstFunction = (lines: string[]) =>
    lines.findIndex((line) => line.includes("= OpFunction "));
  const [lines, marked] = [text.split("\n"), disassemble(located).split("\n")];
  const origins: number[] = Array.from({ length: firstFunction(lines) }, () => 0);
  let origin = 0;
  for (const line of marked.slice(firstFunction(marked))) {
    const mark = /^\s*Op(?:No)?Line(?: \S+ (\d+))?/.exec(line);
    if (mark) origin = lineOf(sources, positionOfLine(Number(mark[1] ?? 0)));
    else origins.push(/\bOp(Function|Label|Variable)/.test(line) ? 0 : origin);
  }
  return origins.length === lines.length ? origins : [];
}

export function wgslOrigins({ mappings }: WgslModule["sourceMap"]): number[] {
  return decode(mappings).map(([segment]) => (segment?.[1] === 0 ? segment[2]! + 1 : 0));
}
