/** Inserts code as it is written, in the conditional branch of the neighbour that is named. */
import { NO_POSITION } from "@x/diagnostics";
import type { SourceText } from "@x/preprocessor";
import type { Range } from "@x/preprocessor/internal";
import { Document, isConditional } from "../text/document.js";
import { shiftLines, type TextEdit } from "../text/edits.js";
import { directiveName, isCode } from "../text/lexemes.js";
import { Job, type EditLanguage, type EditResult, type Item } from "./job.js";
import { noPlace, noSuchName } from "./messages.js";
import { atTop, startOfText, type Placed, type Spot } from "./top.js";

/** A global's name, or a statement, declaration or directive of a tree parsed from the same text. */
export type Neighbour = string | Range;

export type InsertPlace =
  /** After `#version` and `#extension`. Its declarations follow the first `precision` statements. */
  | "top"
  | { before: Neighbour }
  | { after: Neighbour }
  /** In the body of the function with this name. The end is before a last `return`. */
  | { startOf: string }
  | { endOf: string };

function beside(job: Job, node: Range, side: Spot["side"]): Spot {
  const isDirective = job.text[node.start] === "#";
  const { start, end } = job.extentOf(isDirective ? node : job.balanced(node));
  const at = side === "before" ? start : job.lexemes[job.indexAt(end) - 1].end;
  return { at, indent: job.indentAt(node.start), side };
}

/** Whether its last statement is a `return` that stands right after a directive. */
function endsInReturn(job: Job, statement: Range): boolean {
  const lexemes = job.within(statement).filter(({ kind }) => kind !== "comment");
  const index = lexemes.findLastIndex(({ text }) => text === "return");
  return index > 0 && isConditional(lexemes[index - 1]) && lexemes.at(-1)?.text === ";";
}

function returnsValue(job: Job, body: Range): boolean {
  const lexemes = job.within(body).filter(isCode);
  return lexemes.some(({ text }, i) => text === "return" && lexemes[i + 1]?.text !== ";");
}

function inBody(job: Job, { node, body }: Item, atStart: boolean): Spot[] {
  if (!body) return [];
  const { statements } = body;
  const [first] = statements;
  const outer = job.indentAt(node.start);
  const indent =
    first && job.lineStart(first.start) > body.start ? job.indentAt(first.start) : outer + job.unit;
  if (atStart) {
    // Each branch of an `#if` may have its own header and brace.
    let at = body.start + 1;
    for (
      let branch = job.branches.at(at);
      branch.parent && branch.end < body.end;
      branch = branch.parent
    )
      at = job.conditionalOf(branch).end;
    return [{ at: job.commentsAfter(at), indent, side: "after" }];
  }
  const end = job.lexemes[job.indexAt(body.end - 1) - 1].end;
  const returns = statements.filter(
    ({ start }) => job.lexemes[job.indexAt(start)].text === "return",
  );
  const split = statements.find(
    (statement) =>
      !returns.includes(statement) && !job.isBalanced(statement) && endsInReturn(job, statement),
  );
  if (split) job.log.report(noPlace, split.start, "an #if decides whether this always returns");
  else if (returns.length === 0 && returnsValue(job, body))
    job.log.report(
      noPlace,
      body.end - 1,
      "the function returns from inner statements, so code at its end would never run",
    );
  const spots = returns.map((statement) => ({ ...beside(job, statement, "before"), indent }));
  const alwaysReturns = job.branches.cover(
    returns.map(({ start }) => start),
    end,
  );
  return alwaysReturns ? spots : [...spots, { at: end, indent, side: "after" }];
}

/** The first of the items that every build has, or else one for each branch. */
function oncePerBuild({ branches }: Job, items: readonly Item[]): Item[] {
  const chosen: Item[] = [];
  for (const item of items)
    if (chosen.every(({ node }) => branches.exclude(node.start, item.node.start)))
      chosen.push(item);
  return chosen;
}

function spotsFor(job: Job, place: Exclude<InsertPlace, "top">): Spot[] {
  const [[relation, neighbour]] = Object.entries<Neighbour>(place);
  const side = relation === "before" ? "before" : "after";
  if (typeof neighbour !== "string") {
    const last = job.lexemes.slice(0, job.indexAt(neighbour.start)).findLast(isCode);
    const isItem =
      /^[;{}:]?$/.test(last?.text ?? "") && /[;}:]/.test(job.text[neighbour.end - 1] ?? "");
    if (isItem || job.text[neighbour.start] === "#") return [beside(job, neighbour, side)];
    job.log.report(
      noPlace,
      neighbour.start,
      "its neighbour is not in a list of statements or declarations",
    );
    return [];
  }
  const items = job.reading.items.filter(({ names }) =>
    names.some(({ name }) => name === neighbour),
  );
  const spots =
    relation === "startOf" || relation === "endOf"
      ? items.flatMap((item) => inBody(job, item, relation === "startOf"))
      : oncePerBuild(job, side === "before" ? items : items.toReversed()).map(({ node }) =>
          beside(job, node, side),
        );
  if (spots.length === 0) job.log.report(noSuchName, NO_POSITION, neighbour);
  return spots;
}

function editAt(job: Job, { at, indent, side }: Spot, code: Document): TextEdit {
  const { lineEnd } = job;
  const { start } = code.lexemes[0];
  const { end } = code.lexemes[code.lexemes.length - 1];
  const first = code.lexemes.find(({ kind }) => kind !== "directive");
  const from = code.indentAt(first?.start ?? start);
  const lines = shiftLines(
    `\n${code.text.slice(code.lineStart(start), end)}`,
    from,
    indent,
    lineEnd,
  );
  const lineStart = job.lineStart(at);
  if (side === "before" && job.text.slice(lineStart, at).trim() === "")
    return { start: lineStart, end: lineStart, text: lines.slice(lineEnd.length) + lineEnd };
  const next = job.lexemes.at(job.indexAt(at));
  if (!next || next.breaks > 0) return { start: at, end: at, text: lines };
  return {
    start: at,
    end: next.start,
    text: lines + lineEnd + (next.text === "}" ? job.indentAt(at) : indent),
  };
}

function isWhole({ lexemes }: Document): boolean {
  let depth = 0;
  for (const name of lexemes.filter(isConditional).map(({ text }) => directiveName(text))) {
    if (name.startsWith("if")) depth++;
    else if (depth === 0) return false;
    else if (name === "endif") depth--;
  }
  const last = lexemes.at(-1)?.text ?? "";
  return depth === 0 && !last.endsWith("\\") && (!last.startsWith("/*") || last.endsWith("*/"));
}

function insert(job: Job, code: string, place: InsertPlace): EditResult {
  const whole = new Document(code);
  const version = whole.within({ start: 0, end: whole.versionEnd() ?? 0 }).at(-1);
  const inserted = version
    ? new Document(code.slice(0, version.start).trimEnd() + code.slice(version.end))
    : whole;
  if (!isWhole(inserted))
    job.log.report(noPlace, NO_POSITION, "it has an #if or a comment that is not whole");
  const parts: Placed[] =
    place === "top" ? atTop(job, inserted) : spotsFor(job, place).map((spot) => [spot, inserted]);
  // A text has one `#version`, on its first line.
  if (version && job.versionEnd() === null)
    parts.unshift([startOfText(job), new Document(version.text)]);
  return job.finish(
    parts.flatMap(([spot, part]) => (part.lexemes.length > 0 ? editAt(job, spot, part) : [])),
  );
}

export interface Insert {
  /** Inserts code as it is written, with its directives and comments. */
  (source: SourceText, code: string, place: InsertPlace): EditResult;
}

export function inserter(language: EditLanguage): Insert {
  return (source, code, place) => insert(new Job(source, language), code, place);
}
