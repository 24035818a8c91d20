import { decode, type SourceText } from "@x/preprocessor";
import { formatText, type FormatLanguage, type FormatOptions } from "@x/syntax/format";

export type { FormatOptions };

const GLSL: FormatLanguage = {
  generic: /^(?:[fiu]?coop(?:mat|vec)\w*|tensor\w+|vector)$/,
  type: /^(?:float|u?int|bool|double|[biud]?vec[234])$/,
};

/** Lays out GLSL. Only white space changes, and what cannot be read stays as it is. */
export function format(source: SourceText, options: FormatOptions = {}): string {
  return formatText(decode(source), options, GLSL);
}
