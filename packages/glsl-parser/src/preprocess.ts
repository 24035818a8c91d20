import {
  decode,
  preprocessText,
  type PreprocessResult,
  type SourceText,
} from "@x/preprocessor/internal";
import { GlslDialect } from "./lexical/dialect.js";
import type { ParseOptions } from "./options.js";

/** Expands macros, conditionals and includes. The text is what `glslang -E` prints. */
export function preprocess(source: SourceText, options: ParseOptions = {}): PreprocessResult {
  const text = decode(source);
  return preprocessText(text, options, new GlslDialect(text, options));
}
