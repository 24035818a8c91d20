/** Inserts code as it is written, in the conditional branch of the neighbour that is named. */
import { NO_POSITION } from "@x/diagnostics";
import type { SourceText } from "@x/preprocessor";
import type { Range } from "@x/preprocessor/internal";
import { Document, isConditional } from "../text/document.js";
import { shiftLines, type TextEdit } from "../text/edits.js";
import { directiveName, type Lexeme } from "../text/lexemes.js";
import { Job, type EditLanguage, type EditResult, type Item } from "./job.js";
import { noPlace, noSuchName } from "./messages.js";

/** A global's name, or a statement, declaration or directive of a tree parsed from the same text. */
export type Neighbour = string | Range;

export type InsertPlace =
  /** After `#version` and `#extension`. Declarations also follow the first `precision` statements. */
  | "top"
  | { before: Neighbour }
  | { after: Neighbour }
  /** In the body of the function with this name. The end is before a last `return`. */
  | { startOf: string }
  | { endOf: string };

interface Spot {
  readonly at: number;
  readonly indent: string;
  /** Whether the code goes before what is at `at`, or after what ends there. */
  readonly side: "before" | "after";
}

function beside(job: Job, node: Range, side: Spot["side"]): Spot {
  const isDirective = job.text[node.start] === "#";
  const { start, end } = job.extentOf(isDirective ? node : job.balanced(node));
  const at = side === "before" ? start : job.lexemes[job.indexAt(end) - 1].end;
  return { at, indent: job.indentAt(node.start), side };
}

const isCode = ({ kind }: Lexeme): boolean => kind !== "comment" && kind !== "directive";

/** In ESSL a declaration needs the precisions before it, and an `#extension` no code at all. */
function followsPrecisions({ lexemes }: Document): boolean {
  const isHeader = ({ text }: Lexeme): boolean =>
    text === "precision" || directiveName(text) === "extension";
  return lexemes.some(isCode) && !lexemes.some(isHeader);
}

function top(job: Job, inserted: Document): Spot {
  const code = job.lexemes.filter(isCode);
  const statements = code.filter((_, index) => index === 0 || code[index - 1].text === ";");
  const next = followsPrecisions(inserted)
    ? statements.find(({ text }) => text !== "precision")
    : code.at(0);
  const end = next?.start ?? job.text.length;
  const last = job
    .within({ start: 0, end })
    .findLast((item) => isCode(item) || /^(?:version|extension)$/.test(directiveName(item.text)));
  if (!last) return startOfText(job);
  let at = job.commentsAfter(last.end);
  for (
    let branch = job.branches.at(at);
    branch.parent && job.conditionalOf(branch).end <= end;
    branch = branch.parent
  )
    at = job.conditionalOf(branch).end;
  return { at, indent: "", side: "after" };
}

function startOfText({ text }: Job): Spot {
  return { at: text.startsWith("\uFEFF") ? 1 : 0, indent: "", side: "before" };
}

/** Whether its last statement is a `return` that stands right after a directive. */
function endsInReturn(job: Job, statement: Range): boolean {
  const lexemes = job.within(statement).filter(({ kind }) => kind !== "comment");
  const index = lexemes.findLastIndex(({ text }) => text === "return");
  return index > 0 && isConditional(lexemes[index - 1]) && lexemes.at(-1)?.text === ";";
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

function spotsFor(job: Job, place: InsertPlace, inserted: Document): Spot[] {
  if (place === "top") return [top(job, inserted)];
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
  const versionEnd = new Document(code).versionEnd() ?? 0;
  const inserted = new Document(code.slice(versionEnd));
  if (!isWhole(inserted))
    job.log.report(noPlace, NO_POSITION, "it has an #if or a comment that is not whole");
  const spots = spotsFor(job, place, inserted);
  const edits = inserted.lexemes.length > 0 ? spots.map((spot) => editAt(job, spot, inserted)) : [];
  // A text has one `#version`, on its first line.
  if (versionEnd > 0 && job.versionEnd() === null) {
    const version = new Document(code).within({ start: 0, end: versionEnd }).at(-1)!;
    edits.unshift(editAt(job, startOfText(job), new Document(version.text)));
  }
  return job.finish(edits);
}

export interface Insert {
  /** Inserts code as it is written, with its directives and comments. */
  (source: SourceText, code: string, place: InsertPlace): EditResult;
}

export function inserter(language: EditLanguage): Insert {
  return (source, code, place) => insert(new Job(source, language), code, place);
}
