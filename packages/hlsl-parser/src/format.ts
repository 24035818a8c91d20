import { decode, type SourceText } from "@x/preprocessor";
import { formatText, type FormatLanguage, type FormatOptions } from "@x/syntax/format";

export type { FormatOptions };

const HLSL: FormatLanguage = {
  generic:
    /^(?:vector|matrix|\w*(?:Texture[123C]\w+|Buffer|Patch|Stream)|RayQuery|Spirv\w+|Load|Store)$/,
  type: /^(?:(?:float|half|double|u?int|bool|min1[026](?:float|u?int))(?:\d\d_t)?(?:[1-4](?:x[1-4])?)?)$/,
};

/** Lays out HLSL. Only white space changes, and what cannot be read stays as it is. */
export function format(source: SourceText, options: FormatOptions = {}): string {
  return formatText(decode(source), options, HLSL);
}
