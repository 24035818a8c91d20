/** Smaller text that an engine can still add to. */
import { minifyProgram } from "@x/compiler";

const WGSL_WORD = /[\p{ID_Continue}.]/u;
const WGSL_OPERATOR = /[-+*/%&|^<>=!]/;

/** Only white space goes, and none that parts two words or two operators. A template's `#` lines stay lines. */
function squeezeWgsl(text: string): string {
  const squeeze = (code: string): string =>
    code.trim().replace(/\s+/g, (gap, at: number, all: string) => {
      const sides = [all[at - 1], all[at + gap.length]];
      const parts = [WGSL_WORD, WGSL_OPERATOR].some((kind) => sides.every((c) => kind.test(c)));
      return parts ? " " : "";
    });
  const blocks = text.split(/^[ \t]*(#.*)$/m).map((block, i) => (i % 2 ? block : squeeze(block)));
  return blocks.filter(Boolean).join("\n");
}

/** `text` has no comments if it is WGSL. A text that the minifier cannot read stays as it is. */
export function minifyText(text: string, file: string): string {
  if (file.endsWith(".wgsl")) return squeezeWgsl(text);
  return minifyProgram([{ source: text }], { keepDirectives: true }).sources[0];
}
