/** The lexemes of a text, with what the formatter knows and decides about the space before each. */
import { conditionalRole } from "../text/branches.js";
import { directiveName, isCode, macroDefinedBy, scan, type Lexeme } from "../text/lexemes.js";
import type { FormatLanguage } from "./options.js";

export type Role =
  | ""
  | "prefix"
  | "postfix"
  | "binary"
  | "open-angle"
  | "close-angle"
  | "open-annotations"
  | "close-annotations"
  | "cast"
  | "label";

export interface Piece {
  readonly kind: Lexeme["kind"];
  readonly text: string;
  /** The white space before it in the source. */
  readonly gap: string;
  /** Whether that white space stays as it is. */
  frozen: boolean;
  role: Role;
  /** How many lines end before it: at first in the source, then in the output. */
  breaks: number;
  /** The indentation if it starts a line, and else the space before it. */
  lead: string;
  /** What a line break before it would cost. The cheapest are made first. */
  cost: number;
  /** The column that it ends at. */
  end: number;
}

const SWITCH = /^\/[/*]\s*(?:xshade-format|clang-format) (off|on)\b/;
/** No shader has these, but the templates that make shaders do. */
const FOREIGN = /^[^-+*/%&|^~!<>=?:;,.()[\]{}]|^'$/;

/** The next piece that is code. */
export function codeAfter(pieces: readonly Piece[], index: number): number {
  do index++;
  while (index < pieces.length && !isCode(pieces[index]));
  return index;
}

function isUnreadable({ kind, text }: Piece): boolean {
  if (kind === "string") return text.length < 2 || text[0] !== text[text.length - 1];
  return kind === "mark" && FOREIGN.test(text);
}

/** The `{NAME}` of an engine's template, where no list can stand. */
function endsPlaceholder(pieces: readonly Piece[], index: number): boolean {
  if (pieces[index].text !== "}" || index < 2) return false;
  const [open, name, close] = pieces.slice(index - 2, index + 1);
  const isTight = open.text === "{" && name.kind === "word" && name.gap + close.gap === "";
  return isTight && !/^[=,{]$/.test(pieces[index - 3]?.text ?? "");
}

/** Lines that cannot be read stay as they are, and so do those where a macro quotes its argument. */
function freezeLines(pieces: readonly Piece[]): void {
  const quoting = new Set<string>();
  let first = 0;
  let frozen = false;
  for (const [index, piece] of pieces.entries()) {
    const macro =
      piece.kind === "directive" &&
      piece.text.includes("#", 1) &&
      macroDefinedBy({ text: piece.text, start: 0 });
    if (macro && macro.body.some(({ text }) => text === "#")) quoting.add(macro.name.text);
    if (piece.breaks > 0) [first, frozen] = [index, false];
    if (
      !frozen &&
      (isUnreadable(piece) || endsPlaceholder(pieces, index) || quoting.has(piece.text))
    ) {
      frozen = true;
      for (let before = first; before < index; before++) pieces[before].frozen = true;
    }
    piece.frozen ||= frozen;
  }
}

/** Text under `#if 0` may be prose, and the author may switch the formatter off. */
function freezeRegions(pieces: readonly Piece[]): void {
  let off = false;
  let dead = 0;
  for (const piece of pieces) {
    piece.frozen = off || dead > 0;
    const setting = piece.kind === "comment" && SWITCH.exec(piece.text);
    if (setting) off = setting[1] === "off";
    if (piece.kind !== "directive") continue;
    const role = conditionalRole(directiveName(piece.text));
    if (role === "open" && (dead > 0 || isDeadBranch(piece))) dead++;
    else if ((role === "close" && dead > 0) || (role === "next" && dead === 1)) dead--;
    piece.frozen &&= off || dead > 0;
  }
}

export function isDeadBranch({ text }: Piece): boolean {
  return /^#\s*if\s+0\s*(?:$|\/[/*])/.test(text);
}

/** How many tokens a list of template arguments may have. */
const LONGEST_ARGUMENTS = 64;

/** `a < b > c` means nothing as a comparison, but `f(a < b, c > d)` does. */
function markAngles(pieces: readonly Piece[], open: number, isGeneric: boolean): void {
  const marked: Piece[] = [];
  let angles = 0;
  let parentheses = 0;
  for (const piece of pieces.slice(open, open + LONGEST_ARGUMENTS)) {
    const { kind, text } = piece;
    if (text === "(" || text === ")") parentheses += text === "(" ? 1 : -1;
    else if (parentheses > 0 || kind !== "mark") continue;
    else if (/^(?:<|>>?)$/.test(text)) {
      marked.push(piece);
      angles += text === "<" ? 1 : -text.length;
    } else if (text !== "::" && !(isGeneric && /^[-+*/,=[\]]$/.test(text))) return;
    if (parentheses < 0 || angles < 0) return;
    if (angles > 0) continue;
    for (const angle of marked) angle.role = angle.text === "<" ? "open-angle" : "close-angle";
    return;
  }
}

/** An effect's `<string name = "a"; ...>`. No operand is two words. */
function markAnnotations(pieces: readonly Piece[], open: number): void {
  const type = codeAfter(pieces, open);
  if (pieces[type]?.kind !== "word" || pieces[type + 1]?.kind !== "word") return;
  if (pieces[type + 2]?.text !== "=") return;
  for (let at = type; at < pieces.length && pieces[at].text !== "<";) {
    const next = codeAfter(pieces, at);
    if (pieces[at].text === ";" && pieces[next]?.text === ">") {
      pieces[open].role = "open-annotations";
      pieces[next].role = "close-annotations";
      return;
    }
    at = next;
  }
}

function markTemplates(pieces: readonly Piece[], { generic }: FormatLanguage): void {
  const declared = new Set(["template"]);
  let inTemplate = false;
  for (const [index, piece] of pieces.entries()) {
    const before = pieces[index - 1];
    if (piece.text === "template") inTemplate = true;
    if (inTemplate && /^[({;]$/.test(piece.text)) {
      declared.add(before.text);
      inTemplate = false;
    }
    if (piece.text === "<" && before?.text !== "template") markAnnotations(pieces, index);
    // An effect's state names a texture as `= <name>`.
    if (
      piece.text !== "<" ||
      piece.role !== "" ||
      (before?.kind !== "word" && before?.text !== "=")
    )
      continue;
    const isGeneric =
      declared.has(before.text) || generic.test(before.text) || pieces[index - 2]?.text === "::";
    markAngles(pieces, index, isGeneric);
  }
}

export function readPieces(text: string, language: FormatLanguage): Piece[] {
  let from = 0;
  const pieces = scan(text).map(({ kind, text: spelling, start, end, breaks }): Piece => {
    const gap = text.slice(from, start);
    from = end;
    return {
      kind,
      text: spelling,
      gap,
      frozen: false,
      role: "",
      breaks,
      lead: "",
      cost: Infinity,
      end: 0,
    };
  });
  freezeRegions(pieces);
  freezeLines(pieces);
  markTemplates(pieces, language);
  return pieces;
}
