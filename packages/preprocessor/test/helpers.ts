import { hlslDialect, tokenize } from "../src/internal.js";

/** Preprocesses by C's rules. `files` are what `#include` finds. */
export function run(source, { files = {}, ...options } = {}) {
  const include = (name) => (name in files ? { file: name, text: files[name] } : undefined);
  return tokenize(source, { include, ...options }, hlslDialect({ BUILT_IN: "7" }, true));
}

export function codes(source, options) {
  return run(source, options).log.diagnostics.map(({ code }) => code);
}

/** The tokens, separated by spaces. Throws on any diagnostic. */
export function output(source, options) {
  const { tokens, log } = run(source, options);
  if (log.diagnostics.length > 0) throw new Error(log.diagnostics[0].message);
  return tokens
    .map(({ text }) => text)
    .join(" ")
    .trim();
}
