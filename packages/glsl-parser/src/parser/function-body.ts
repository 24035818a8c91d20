/** A function's body, which the permutations of a shader parse once if it has the same tokens. */
import type { Terminal } from "../lexical/classify.js";
import type { CompoundStatement } from "../syntax/index.js";
import type { Parser } from "./parser.js";
import { compound } from "./statements.js";

interface Body {
  /** An `#extension` can make a keyword of a name. */
  readonly kinds: readonly Terminal[];
  readonly node: CompoundStatement;
}

export function functionBody(p: Parser): CompoundStatement {
  const { shared, index, log, kinds, nextDirective } = p;
  // With casts, or after an error, the grammar depends on earlier names.
  if (!shared || p.terminals.castsFrom !== null || log.errorCount > 0) return compound(p);
  const known = shared.findParsed<Body>(p.tokens, index);
  if (known) {
    const end = index + known.tokens.length;
    if (nextDirective < end || known.result.kinds.some((kind, i) => kind !== kinds[index + i]))
      return compound(p);
    p.rewind(end);
    return known.result.node;
  }
  const { warningCount } = log;
  const node = compound(p);
  if (log.errorCount === 0 && log.warningCount === warningCount && nextDirective >= p.index) {
    const result = { kinds: kinds.slice(index, p.index), node };
    shared.keepParsed<Body>({ tokens: p.tokens.slice(index, p.index), result });
  }
  return node;
}
