/** A text as written, with what an edit must respect: its lines, comments and conditionals. */
import { lastAtMost } from "@x/diagnostics";
import type { Range } from "@x/preprocessor/internal";
import { Branches, conditionalRole, type Branch } from "./branches.js";
import type { TextEdit } from "./edits.js";
import { directiveName, scan, type Lexeme } from "./lexemes.js";

/** Such a comment is about the file, whatever follows it. */
const NOTICE = /^\/\*!|licen[cs]e|copyright/i;

export function isConditional({ kind, text }: Lexeme): boolean {
  return kind === "directive" && conditionalRole(directiveName(text)) !== null;
}

export class Document {
  readonly text: string;
  readonly lexemes: readonly Lexeme[];
  readonly branches: Branches;
  readonly lineEnd: string;

  constructor(text: string) {
    this.text = text;
    this.lexemes = scan(text);
    this.branches = new Branches(this.lexemes.filter(({ kind }) => kind === "directive"));
    this.lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  }

  /** One level of indentation. */
  get unit(): string {
    return /^\t/m.test(this.text) ? "\t" : (/^ {2,4}(?=\w)/m.exec(this.text)?.[0] ?? "    ");
  }

  /** The index of the first lexeme that starts at or after an offset. */
  indexAt(offset: number): number {
    return lastAtMost(this.lexemes, offset - 1, ({ start }) => start) + 1;
  }

  within({ start, end }: Range): Lexeme[] {
    return this.lexemes.slice(this.indexAt(start), this.indexAt(end));
  }

  lineStart(offset: number): number {
    while (offset > 0 && !"\r\n\uFEFF".includes(this.text[offset - 1])) offset--;
    return offset;
  }

  indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.text.slice(this.lineStart(offset), offset))?.[0] ?? "";
  }

  /** Whether a comment goes on with the one above it: it is in that one's column, not the code's. */
  private continuesComment(index: number): boolean {
    const { lexemes } = this;
    if (lexemes[index]?.kind !== "comment" || lexemes[index].breaks !== 1) return false;
    if (lexemes[index - 1]?.kind !== "comment") return false;
    const columnOf = ({ start }: Lexeme): number => start - this.lineStart(start);
    const column = columnOf(lexemes[index]);
    if (column !== columnOf(lexemes[index - 1])) return false;
    while (lexemes[index]?.kind === "comment") index++;
    return index === lexemes.length || column > columnOf(lexemes[index]);
  }

  /** Where the comments start that stand directly above an offset, on lines of their own. */
  commentsBefore(offset: number): number {
    const { lexemes } = this;
    let first = this.indexAt(offset);
    for (let index = first - 1; index >= 0 && lexemes[index].kind === "comment"; index--) {
      if (lexemes[index + 1]?.breaks > 1) break;
      if (NOTICE.test(lexemes[index].text)) return offset;
      if (lexemes[index].breaks > 0 || index === 0) first = index;
    }
    while (this.continuesComment(first)) first++;
    return Math.min(lexemes.at(first)?.start ?? offset, offset);
  }

  /** Where the comments end that finish the line after an offset. */
  commentsAfter(offset: number): number {
    const { lexemes } = this;
    const first = this.indexAt(offset);
    let index = first;
    while (lexemes[index]?.kind === "comment" && lexemes[index].breaks === 0) index++;
    while (index > first && this.continuesComment(index)) index++;
    return index > first && lexemes[index]?.breaks !== 0 ? lexemes[index - 1].end : offset;
  }

  /** A declaration or a statement, with the comments that belong to it. */
  extentOf({ start, end }: Range): Range {
    return { start: this.commentsBefore(start), end: this.commentsAfter(end) };
  }

  isBalanced({ start, end }: Range): boolean {
    return this.branches.at(start) === this.branches.at(end - 1);
  }

  /** From the start of the `#if` to the end of the `#endif`. */
  conditionalOf({ group }: Branch): Range {
    const opening = this.lexemes[this.indexAt(group[0].start) - 1];
    const closing = this.lexemes.at(this.indexAt(group[group.length - 1].end));
    return { start: opening.start, end: closing?.end ?? this.text.length };
  }

  /** Widens a range until every conditional that reaches into it lies in it. */
  balanced({ start, end }: Range): Range {
    const first = this.branches.at(start);
    const last = this.branches.at(end - 1);
    for (let branch = first; branch.parent && branch.end < end; branch = branch.parent)
      ({ start } = this.conditionalOf(branch));
    for (let branch = last; branch.parent && branch.start > start; branch = branch.parent)
      ({ end } = this.conditionalOf(branch));
    return { start, end };
  }

  /** The end of the `#version` line, or null. */
  versionEnd(): number | null {
    const first = this.lexemes.find(({ kind }) => kind !== "comment");
    return first && directiveName(first.text) === "version" ? first.end : null;
  }

  /** The directives in a range that matter outside it, or none if it can go as a whole. */
  private lastingDirectives(range: Range): Lexeme[] {
    const directives = this.within(range).filter(
      ({ kind, text }) =>
        kind === "directive" && /^(?:define|undef|if|el|endif)/.test(directiveName(text)),
    );
    const isWhole = range.start === directives[0]?.start || this.isBalanced(range);
    return isWhole && directives.every(isConditional) ? [] : directives;
  }

  /** Deletes an item with its comments, and its lines if nothing else is on them. */
  removal(item: Range): TextEdit {
    const { text, lineEnd } = this;
    const { start, end } = this.extentOf(item);
    const kept = this.lastingDirectives(item)
      .map((directive) => directive.text + lineEnd)
      .join("");
    const from = this.lineStart(start);
    const rest = /[ \t]*(?:\r\n?|\n|$)([ \t]*(?:\r\n?|\n))?/y;
    rest.lastIndex = end;
    const [all, blank = ""] = rest.exec(text) ?? [];
    if (all === undefined || text.slice(from, start).trim() !== "")
      return { start, end, text: kept && lineEnd + kept };
    // One of the two blank lines around it is enough.
    const isSpaced = from === 0 || this.lexemes[this.indexAt(start)].breaks > 1;
    return {
      start: from,
      end: end + all.length - (isSpaced && !kept ? 0 : blank.length),
      text: kept,
    };
  }
}
