/** The top of a shader: directives follow its `#extension` lines, and declarations its precisions. */
import { Document } from "../text/document.js";
import { directiveName, isCode, type Lexeme } from "../text/lexemes.js";
import type { Job } from "./job.js";
import { noPlace } from "./messages.js";

export interface Spot {
  readonly at: number;
  readonly indent: string;
  /** Whether the code goes before what is at `at`, or after what ends there. */
  readonly side: "before" | "after";
}

export type Placed = readonly [spot: Spot, code: Document];

export function startOfText({ text }: Job): Spot {
  return { at: text.startsWith("\uFEFF") ? 1 : 0, indent: "", side: "before" };
}

/** The start of the first statement that sets no precision. */
function firstDeclaration({ lexemes }: Document): Lexeme | undefined {
  return lexemes
    .filter(isCode)
    .find(
      ({ text }, index, code) => text !== "precision" && (code[index - 1]?.text ?? ";") === ";",
    );
}

/** After the header that comes before `next`, and outside each `#if` but one that guards the file. */
function afterHeader(job: Job, next: Lexeme | undefined): Spot {
  const last = job
    .within({ start: 0, end: next?.start ?? job.text.length })
    .findLast((item) => isCode(item) || /^(?:version|extension)$/.test(directiveName(item.text)));
  if (!last) return startOfText(job);
  const end = job.lexemes.findLast(isCode)?.start ?? 0;
  let at = job.commentsAfter(last.end);
  for (let branch = job.branches.at(at); branch.parent; branch = branch.parent) {
    if (next && branch.group.length === 1 && end < branch.end && next.start < branch.end) break;
    at = job.conditionalOf(branch).end;
  }
  const passed = job.reading.items.find(({ node, body }) => body && node.start < at);
  if (passed && job.log.errorCount === 0)
    job.log.report(noPlace, passed.node.start, "no place before this is in every build");
  return { at, indent: "", side: "after" };
}

export function atTop(job: Job, code: Document): Placed[] {
  const first = afterHeader(job, job.lexemes.find(isCode));
  const declaration = firstDeclaration(code);
  const second = declaration ? afterHeader(job, firstDeclaration(job)) : first;
  if (!declaration || second.at <= first.at) return [[first, code]];
  const { start } = code.balanced({ start: declaration.start, end: code.text.length + 1 });
  const cut = code.commentsBefore(start);
  const indent = code.indentAt(cut);
  return [
    [first, new Document(code.text.slice(0, cut))],
    [second, new Document(indent + code.text.slice(cut))],
  ];
}
