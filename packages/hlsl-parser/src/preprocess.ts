import { type PreprocessResult, preprocessText, type SourceText } from "@x/preprocessor/internal";
import { preprocessorDialect, withFeatureTest } from "./macros.js";
import type { ParseOptions } from "./options.js";

/** Expands macros, conditionals and includes. The text is what `glslang -D -E` prints. */
export function preprocess(source: SourceText, options: ParseOptions = {}): PreprocessResult {
  return preprocessText(source, withFeatureTest(options), preprocessorDialect(options));
}
