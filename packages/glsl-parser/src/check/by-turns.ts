/**
 * Parses and checks by turns, a few declarations at a time. Syntax is then gone before the
 * collector would copy it.
 */
import type { SourceText } from "@x/preprocessor/internal";
import type { ParseOptions } from "../options.js";
import { startExpanded, type ParseResult } from "../parse.js";
import type { GlslCheckOptions } from "./options.js";
import { checkItem, checkUnder, type CheckResult } from "./unit.js";

/** Not for WebGL, whose rules need the whole tree. The tree is left empty. */
export function parseAndCheck(
  source: SourceText,
  options: ParseOptions & GlslCheckOptions,
): { parsed: ParseResult; result: CheckResult } {
  const { tree, stream, finish } = startExpanded(source, options);
  let parsed: ParseResult | undefined;
  const result = checkUnder(null, tree, options, null, (context) => {
    const take = (): void => tree.items.splice(0).forEach((item) => checkItem(context, item));
    parsed = finish(take);
    take();
  });
  parsed ??= finish();
  return { parsed, result: stream.halted ? checkUnder(null, tree, options, null) : result };
}
