/** `#line`, which renumbers the lines after it for messages, `__LINE__` and debug information. */
import { locate, type Position } from "@x/diagnostics";
import { Evaluator } from "./evaluate.js";
import { expandOperands } from "./expand.js";
import { rejectExtra, requireFeature, type State } from "./state.js";
import type { Token } from "./token.js";

export function line(state: State, directive: Token, operands: Token[], lineEnd: Position): void {
  const expanded = expandOperands(state, operands, false);
  const fileName =
    expanded.length > 1 && expanded.at(-1)?.kind === "string" ? expanded.pop() : null;
  const evaluator = new Evaluator(state, directive, expanded);
  const number = Number(evaluator.expression());
  const sourceNumber = evaluator.next && !fileName ? Number(evaluator.expression()) : null;
  rejectExtra(state, directive, evaluator.next);
  if (fileName) requireFeature(state, "file-names", fileName);
  const here = locate(state.log.sources, lineEnd);
  if (evaluator.failed || !here) return;
  here.file.lineDirectives.push({
    physicalLine: here.line + 1,
    line: number + state.dialect.lineOffset(),
    sourceNumber: sourceNumber ?? here.sourceNumber,
    name: fileName?.text.slice(1, -1) ?? (sourceNumber === null ? here.logicalName : null),
  });
  state.listing?.line(state, directive.start, lineEnd, number, fileName?.text ?? sourceNumber);
}
