/**
 * Decides the white space before each piece. Statements and braces get their own lines; inside a
 * statement the author's line breaks stay, since they often show a matrix or a formula.
 */
import { conditionalRole } from "../text/branches.js";
import { directiveName, isCode } from "../text/lexemes.js";
import type { Style } from "./options.js";
import { codeAfter, isDeadBranch, type Piece } from "./pieces.js";
import { BRACKET_COST, breakCost, endsOperand, operatorRole, spaceBetween } from "./spacing.js";
import {
  enclosingBlock,
  endStatement,
  openBody,
  openFrame,
  START,
  startStatement,
  type Frame,
  type State,
} from "./structure.js";

interface Conditional {
  readonly before: State;
  /** The state after its first branch that is not `#if 0`. */
  after: State | null;
  dead: boolean;
  readonly lead: string;
  readonly extra: number;
}

const HEADER = /^(?:if|for|while|switch)$/;
/** A declarator may follow the `}` of these. */
const RECORD = /^(?:struct|class|enum|uniform|buffer|in|out|shared|\w+(?:EXT|NV))$/;
/** Indentation stops growing here, so that the output's size stays in proportion. */
const DEEPEST = 64;

export function widthOf(text: string, { indentSize }: Style): number {
  return text.includes("\t") ? text.replaceAll("\t", " ".repeat(indentSize)).length : text.length;
}

function sourceIndent({ gap }: Piece): string {
  return /[ \t]*$/.exec(gap.slice(-200))?.[0] ?? "";
}

function closes({ opener }: Frame, text: string): boolean {
  return text === ")" || text === "]" || text === "}" || (text === ">" && opener === "<");
}

export class Layout {
  private readonly pieces: readonly Piece[];
  private readonly style: Style;
  private readonly unit: string;
  private readonly conditionals: Conditional[] = [];
  private state = START;
  private index = 0;
  /** The levels that conditionals add. */
  private extra = 0;
  private lineIndent = "";

  constructor(pieces: readonly Piece[], style: Style) {
    this.pieces = pieces;
    this.style = style;
    this.unit = style.useTabs ? "\t" : " ".repeat(style.indentSize);
  }

  run(): void {
    for (; this.index < this.pieces.length; this.index++) {
      const piece = this.pieces[this.index];
      piece.cost = Infinity;
      if (piece.kind === "directive") this.directive(piece);
      else if (piece.kind === "comment") this.comment(piece);
      else this.code(piece);
    }
  }

  private indent(level: number): string {
    return this.unit.repeat(Math.min(Math.max(level, 0) + this.extra, DEEPEST));
  }

  private nextCode(): string {
    return this.pieces.at(codeAfter(this.pieces, this.index))?.text ?? "";
  }

  /** `wish` is whether it should start a line; null leaves that as the author had it. */
  private place(piece: Piece, wish: boolean | null, indent: string, space: string): void {
    const before = this.pieces[this.index - 1];
    // A line ends with a directive or a `//` comment, and none is joined to a comment.
    const isAfterLineStart = piece.breaks > 0 || before?.breaks > 0 || this.index === 1;
    if (before && !isCode(before) && isAfterLineStart) wish = null;
    if (before?.frozen && piece.breaks > 0) wish = null;
    if (!piece.frozen && !this.style.keepLines) {
      const blankIsIdle = before?.text === "{" || piece.text === "}" || piece.text === "{";
      piece.breaks =
        wish === false ? 0 : Math.min(piece.breaks || Number(wish), blankIsIdle ? 1 : 2);
    }
    const startsLine = piece.breaks > 0 || !before;
    piece.lead = piece.frozen ? sourceIndent(piece) : startsLine ? indent : space;
    if (startsLine) this.lineIndent = piece.lead;
    piece.end = (startsLine ? 0 : before.end) + widthOf(piece.lead, this.style) + piece.text.length;
  }

  /** The indentation of a line that starts with `text`. */
  private indentFor(text: string, startsAnew: boolean): string {
    const { frame, previous } = this.state;
    if (frame.kind === "bracket") return closes(frame, text) ? frame.outer : frame.inner;
    const isLabel = frame.keyword === "switch" && /^(?:case|default)$/.test(text);
    if (
      frame.kind === "body" &&
      !previous &&
      (text === "{" || (text === "if" && frame.keyword === "else"))
    )
      return this.indent(frame.level - 1);
    return this.indent(frame.level + (isLabel ? -1 : previous && !startsAnew ? 1 : 0));
  }

  /** After an attribute, or a macro that needs no `;`, the next line continues nothing. */
  private startsAnew(piece: Piece | undefined): boolean {
    const { previous, keyword } = this.state;
    if (!piece || piece.text === "{" || piece.text === "}") return true;
    if (piece.role === "open-annotations") return true;
    if (previous?.text === ",") return keyword === "" && this.state.frame.keyword === "enum";
    return endsOperand(previous) && (piece.kind === "word" || piece.text === "[");
  }

  private comment(piece: Piece): void {
    const next = this.pieces.at(codeAfter(this.pieces, this.index));
    const before = this.pieces[this.index - 1];
    const isLabel = next?.text === "case" || next?.text === "default";
    const text = isLabel && before?.text !== ":" ? next.text : next?.text === "{" ? "{" : "";
    const tight = before?.text === "(" && piece.text[1] === "*";
    this.place(piece, null, this.indentFor(text, this.startsAnew(next)), tight ? "" : " ");
  }

  /** A directive stays in the first column if it was there. A conditional indents if it did. */
  private directive(piece: Piece): void {
    const role = conditionalRole(directiveName(piece.text));
    const open = this.conditionals.at(-1);
    if (open && (role === "next" || role === "close")) {
      if (!open.dead) open.after ??= this.state;
      open.dead = false;
      this.state = role === "next" ? open.before : (open.after ?? open.before);
      if (role === "close") this.extra = this.conditionals.pop()?.extra ?? 0;
      return this.place(piece, null, open.lead, " ");
    }
    const own = sourceIndent(piece);
    const indent = this.indentFor("", true);
    const lead = own === "" ? "" : indent;
    this.place(piece, null, lead, " ");
    if (role !== "open") return;
    this.conditionals.push({
      before: this.state,
      after: null,
      dead: isDeadBranch(piece),
      lead,
      extra: this.extra,
    });
    const next = this.pieces.at(this.index + 1);
    const isPlain =
      next && !next.frozen && !this.state.previous && this.state.frame.kind === "block";
    const startsLine = piece.breaks > 0 || this.index === 0;
    if (
      isPlain &&
      startsLine &&
      lead === indent &&
      !/^(?:}|case|default|#\s*(?:el|endif).*)$/.test(next.text)
    )
      if (widthOf(sourceIndent(next), this.style) > widthOf(own, this.style)) this.extra++;
  }

  private space(piece: Piece): string {
    const before = this.pieces[this.index - 1];
    const { previous, frame } = this.state;
    if (!before) return "";
    if (before.kind === "comment") return /^[,;)\]]$/.test(piece.text) ? "" : " ";
    if (!previous)
      return piece.text === ";" && before.text !== ";" && before.text !== "{" ? "" : " ";
    if (frame.kind === "bracket" && (before.text === "{" || piece.text === "}")) return "";
    if (this.pieces[this.index - 2]?.text === "operator" && piece.text === "(") return "";
    // The columns of a table of numbers stay aligned.
    const isCell = before.text === "," && frame.keyword === "table" && /^[-\d.]/.test(piece.text);
    if (isCell && /^ +$/.test(piece.gap)) return piece.gap;
    return spaceBetween(before, piece, this.pieces[this.index + 1]);
  }

  /** Whether the first token of a statement starts a line. */
  private wishAtStart(piece: Piece): boolean | null {
    const { frame, ended } = this.state;
    const before = this.pieces[this.index - 1];
    if (frame.kind === "body")
      return piece.text === "if" && frame.keyword === "else" ? false : null;
    if (frame.inline || !before || before.role === "label") return null;
    if (before.text === "}" && (piece.text === "else" || ended === "do"))
      return this.style.braces === "next-line" || (before.breaks === 0 && piece.breaks > 0);
    if (piece.text === ";") return before.text === "}" ? false : null;
    if (ended === "do") return null;
    // `case 0: a = 1; break;` is a row of a table.
    return piece.text === "break" && frame.keyword === "switch" ? null : true;
  }

  private code(piece: Piece): void {
    const { frame, previous, keyword } = this.state;
    const { text } = piece;
    const inBrackets = frame.kind === "bracket";
    const opensList =
      previous &&
      (/^(?:=|return|\$)$/.test(previous.text) || (inBrackets && /^[,({]$/.test(previous.text)));
    if (text === "{" && !opensList) return this.openBlock(piece);
    if (text === "}" && !(inBrackets && frame.opener === "{")) return this.closeBlock(piece);
    const isLabel = text === ":" && !inBrackets && keyword === "case";
    piece.role = isLabel ? "label" : operatorRole(piece, previous);
    const isDeclarator = previous?.text === "}" && !inBrackets;
    const wish = !previous ? this.wishAtStart(piece) : isDeclarator ? false : null;
    this.place(piece, wish, this.indentFor(text, this.startsAnew(piece)), this.space(piece));
    if (previous) piece.cost = breakCost(previous, piece) + frame.depth * BRACKET_COST;
    else if (frame.kind === "body" ? wish === null && text !== ";" : frame.inline) piece.cost = 0;
    this.state = this.after(piece);
  }

  private after(piece: Piece): State {
    const { frame, previous, keyword, ended } = this.state;
    const { text } = piece;
    const going = { ...this.state, previous: piece };
    if (text === "(" || text === "[" || text === "{" || piece.role === "open-annotations")
      return { ...going, frame: this.openBracket(piece) };
    if (text === ";") {
      return frame.kind === "bracket" && (frame.keyword === "for" || frame.opener === "<")
        ? going
        : endStatement(frame, this.nextCode());
    }
    if (frame.kind === "bracket" && frame.parent) {
      if (!closes(frame, text)) return going;
      if (HEADER.test(frame.keyword)) return openBody(frame.parent, frame.keyword);
      const next = this.pieces.at(this.index + 1);
      const isOperand =
        next && (next.kind !== "mark" ? next.breaks === 0 : /^[(!~]$/.test(next.text));
      const isType = this.style.type.test(previous?.text ?? "");
      if (text === ")" && frame.inline && (isOperand || isType)) piece.role = "cast";
      return { ...going, frame: frame.parent };
    }
    if (piece.role === "label") return startStatement(frame);
    // Each `?` in a label takes a `:` of its own.
    if (keyword.startsWith("case") && (text === "?" || text === ":"))
      return { ...going, keyword: text === "?" ? `${keyword}?` : keyword.slice(0, -1) };
    if (text === "else" || text === "do") return openBody(frame, text);
    if (
      text === "if" &&
      !previous &&
      frame.keyword === "else" &&
      frame.kind === "body" &&
      frame.parent
    )
      return { ...going, frame: frame.parent };
    if (!previous && (text === "case" || text === "default")) return { ...going, keyword: "case" };
    return {
      ...going,
      keyword: keyword || (RECORD.test(text) ? text : ""),
      ended: previous ? "" : ended,
    };
  }

  private openBracket(piece: Piece): Frame {
    const { frame, previous, ended } = this.state;
    const { style, lineIndent } = this;
    let next = this.index + 1;
    while (this.pieces[next]?.kind === "comment" && this.pieces[next].breaks === 0) next++;
    const hangs =
      this.pieces[next]?.breaks !== 0 || piece.end > Math.min(style.lineWidth, 120) * 0.6;
    const padding = hangs
      ? this.unit
      : " ".repeat(Math.max(piece.end - widthOf(lineIndent, style), 0));
    const isHeader = piece.text === "(" && previous && HEADER.test(previous.text) && ended !== "do";
    return openFrame(frame, {
      kind: "bracket",
      keyword: isHeader ? previous.text : this.isTable() ? "table" : "",
      depth: frame.depth + 1,
      inner: (lineIndent + padding).slice(0, DEEPEST * this.unit.length),
      outer: lineIndent,
      opener: piece.text,
      inline: !endsOperand(previous) && previous?.text !== "while",
    });
  }

  /** Whether the bracket holds only numbers, on several lines. */
  private isTable(): boolean {
    for (let index = this.index + 1; index < this.pieces.length; index++) {
      const { kind, text, gap } = this.pieces[index];
      if (kind !== "number" && kind !== "comment" && text !== "," && text !== "-") return false;
      if (/[\r\n]/.test(gap)) return true;
    }
    return false;
  }

  /** A block of at most one statement stays on one line if the author had it so. */
  private staysInline(): boolean {
    let statements = 0;
    for (let index = this.index + 1; index < this.pieces.length; index++) {
      const { text, breaks } = this.pieces[index];
      if (breaks > 0 || text === "{" || (text === ";" && ++statements > 1)) return false;
      if (text === "}") return true;
    }
    return false;
  }

  private openBlock(piece: Piece): void {
    let { frame } = this.state;
    const { previous, keyword } = this.state;
    while (frame.kind === "bracket" && frame.parent) frame = frame.parent;
    const isBody = frame.kind === "body" && !previous;
    const afterLabel = this.pieces[this.index - 1]?.role === "label";
    const level = frame.level - (isBody || afterLabel ? 1 : 0);
    const inline = this.staysInline();
    const attaches = inline ? null : this.style.braces === "same-line";
    const wish = !(previous || isBody || afterLabel) || (attaches === null ? null : !attaches);
    this.place(piece, wish, this.indent(level), " ");
    const owner = isBody ? frame.keyword : keyword;
    const inner = level + (owner === "switch" ? 2 : 1);
    this.state = startStatement(
      openFrame(frame, { kind: "block", keyword: owner, level: inner, inline }),
    );
  }

  private closeBlock(piece: Piece): void {
    const block = enclosingBlock(this.state.frame);
    const level = block.level - (block.keyword === "switch" ? 2 : 1);
    const isEmpty = this.pieces[this.index - 1]?.text === "{";
    this.place(piece, block.inline ? null : true, this.indent(level), isEmpty ? "" : " ");
    const outer = block.parent ?? block;
    const [name, after] = this.pieces.slice(this.index + 1, this.index + 3);
    const declares =
      RECORD.test(block.keyword) && name?.kind === "word" && /^[;,[=:]$/.test(after?.text ?? "");
    this.state = declares
      ? { ...startStatement(outer), previous: piece }
      : endStatement(outer, this.nextCode());
  }
}
