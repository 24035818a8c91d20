/** Drops the statements that nothing reaches, of which a browser would warn. */
import type { Block, Stmt } from "./statement.js";

/** The ways in which a statement may end, as bits: the specification's "behaviors". */
export const Ends = { next: 1, break: 2, continue: 4, return: 8 } as const;

function afterBreaks(ends: number): number {
  return ends & Ends.break ? (ends & ~Ends.break) | Ends.next : ends;
}

function pruneStatement(stmt: Stmt): [Stmt, number] {
  switch (stmt.kind) {
    case "if": {
      const [[body, first], [otherwise, second]] = [prune(stmt.body), prune(stmt.otherwise)];
      return [{ ...stmt, body, otherwise }, first | second];
    }
    case "switch": {
      const bodies = stmt.clauses.map(({ body }) => prune(body));
      const clauses = stmt.clauses.map(({ labels }, i) => ({ labels, body: bodies[i][0] }));
      return [{ ...stmt, clauses }, afterBreaks(bodies.reduce((all, [, ends]) => all | ends, 0))];
    }
    case "for":
    case "loop": {
      const [body, ends] = prune(stmt.body);
      const repeats = (ends & (Ends.next | Ends.continue)) !== 0;
      const tests =
        stmt.kind === "for"
          ? stmt.condition
          : repeats && stmt.continuing.at(-1)?.kind === "break if";
      const left = (ends & (Ends.break | Ends.return)) | (tests ? Ends.break : 0);
      const kept =
        stmt.kind === "for"
          ? { ...stmt, body, step: repeats ? stmt.step : undefined }
          : { ...stmt, body, continuing: repeats ? stmt.continuing : [] };
      // WGSL refuses a loop that it can see no way out of.
      if (left === 0) return [{ ...kept, body: [NEVER_LEAVES, ...body] }, Ends.next];
      return [kept, afterBreaks(left)];
    }
    case "break":
    case "continue":
    case "return":
      return [stmt, Ends[stmt.kind]];
    default:
      return [stmt, Ends.next];
  }
}

const NEVER_LEAVES: Stmt = {
  kind: "if",
  condition: { kind: "word", isConstant: true, text: "false" },
  body: [{ kind: "break", at: -1 }],
  otherwise: [],
  at: -1,
};

export function prune(block: Block): [Stmt[], ends: number] {
  const kept: Stmt[] = [];
  let ends: number = Ends.next;
  for (const stmt of block) {
    if (!(ends & Ends.next)) break;
    const [pruned, own] = pruneStatement(stmt);
    kept.push(pruned);
    ends = (ends & ~Ends.next) | own;
  }
  return [kept, ends];
}
