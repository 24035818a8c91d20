/** Switch statements. */
import type { Constant, Statement, Switch } from "@x/intermediate";
import { Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { SELECTION_CONTROLS } from "../expressions/conditional.js";
import { emitValue } from "../expressions/expression.js";
import {
  beginBlock,
  beginStructuralBlock,
  type Block,
  branch,
  checkLimit,
  emitEffect,
  jump,
  LIMITS,
  literalWords,
  markReached,
  newBlock,
  typeOf,
} from "../module/index.js";
import { emitStatement } from "./statement.js";

/** A run of labels and the statements after it. */
interface Segment {
  readonly values: Constant[];
  readonly statements: Statement[];
  readonly block: Block;
  isDefault: boolean;
  fallsThrough: boolean;
  /** Its words in the function's body. */
  start: number;
  end: number;
}

function splitSegments(context: Context, statements: readonly Statement[]): Segment[] {
  const segments: Segment[] = [];
  for (const statement of statements) {
    let segment = segments.at(-1);
    if (!segment || (statement.kind === "case" && segment.statements.length > 0)) {
      const block = newBlock(context);
      segment = {
        values: [],
        statements: [],
        block,
        isDefault: false,
        fallsThrough: false,
        start: 0,
        end: 0,
      };
      segments.push(segment);
    }
    if (statement.kind !== "case") segment.statements.push(statement);
    else if (statement.value) segment.values.push(statement.value);
    else segment.isDefault = true;
  }
  return segments;
}

/** The default comes first among the blocks, with the segments that it falls through to. */
function moveDefaultFirst(body: number[], segments: readonly Segment[]): void {
  const first = segments.findIndex((segment) => segment.isDefault);
  if (first <= 0) return;
  let last = first;
  while (segments[last].fallsThrough && last + 1 < segments.length) last++;
  const { start } = segments[0];
  const moved = body.slice(segments[first].start, segments[last].end);
  body.copyWithin(start + moved.length, start, segments[first].start);
  moved.forEach((word, i) => (body[start + i] = word));
}

export function emitSwitch(context: Context, node: Switch): void {
  const { code } = context;
  const selector = emitValue(context, node.selector);
  const segments = splitSegments(context, node.body.statements);
  const merge = newBlock(context);
  const headerLive = code.live;
  const defaultBlock = segments.find((segment) => segment.isDefault)?.block ?? merge;
  const operands = [selector, defaultBlock.label];
  checkLimit(
    LIMITS.cases,
    segments.reduce((sum, { values }) => sum + values.length, 0),
  );
  markReached(context, defaultBlock);
  for (const { values, block } of segments) {
    if (values.length > 0) markReached(context, block);
    for (const value of values) {
      const [literal] = value.values;
      const number = typeof literal === "bigint" ? literal : Number(literal);
      operands.push(...literalWords(typeOf(context, selector), number), block.label);
    }
  }
  emitEffect(context, Op.SelectionMerge, [merge.label, SELECTION_CONTROLS[node.control]]);
  emitEffect(context, Op.Switch, operands);

  const { breakTarget } = context;
  context.breakTarget = merge;
  segments.forEach((segment, i) => {
    segment.start = code.body.length;
    beginBlock(context, segment.block);
    for (const statement of segment.statements) emitStatement(context, statement);
    // Labels at the very end act as if `break` followed.
    if (segment.statements.length === 0) jump(context, merge);
    segment.fallsThrough = code.live;
    if (i + 1 < segments.length) branch(context, segments[i + 1].block);
    else jump(context, merge);
    segment.end = code.body.length;
  });
  context.breakTarget = breakTarget;
  moveDefaultFirst(code.body, segments);
  beginStructuralBlock(context, merge, headerLive);
}
