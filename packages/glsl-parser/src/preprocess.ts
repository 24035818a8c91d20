import {
  decode,
  preprocessText,
  type Feature,
  type PreprocessResult,
  type SourceText,
} from "@x/preprocessor/internal";
import { GlslDialect } from "./lexical/dialect.js";
import type { ParseOptions } from "./options.js";

class ListingDialect extends GlslDialect {
  /** None of these is left in the text, so the shader's version need not have them. */
  readonly excused: readonly Feature[] = ["line-continuation", "token-pasting", "stringizing"];
}

/** Expands macros, conditionals and includes. The text is what `glslang -E` prints. */
export function preprocess(source: SourceText, options: ParseOptions = {}): PreprocessResult {
  const text = decode(source);
  return preprocessText(text, options, new ListingDialect(text, options));
}
