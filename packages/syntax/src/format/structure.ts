/**
 * Follows the nesting of a text, token by token. A state is never changed, so each branch of an
 * `#if` can start from the same one, and no bracket has to be matched.
 */
import type { Piece } from "./pieces.js";

export interface Frame {
  /** A "body" is the statement that `if`, `else` or a loop governs. */
  readonly kind: "block" | "bracket" | "body";
  readonly parent: Frame | null;
  /** What it belongs to: "if", "switch", "struct" and so on. */
  readonly keyword: string;
  /** The level of the statements in it. */
  readonly level: number;
  /** How many brackets it is in, itself included, within its statement. */
  readonly depth: number;
  /** For a bracket: the indentation of the lines in it, and of a line that starts with its end. */
  readonly inner: string;
  readonly outer: string;
  readonly opener: string;
  /** A block that stays on one line; a pair of parentheses that may be a cast. */
  readonly inline: boolean;
}

export interface State {
  readonly frame: Frame;
  /** The last token of the statement. Null before its first. */
  readonly previous: Piece | null;
  /** The statement's keyword, if it has one that matters. */
  readonly keyword: string;
  /** What ended last: "do" after its body, or the keyword of a block. */
  readonly ended: string;
}

export const START: State = {
  frame: {
    kind: "block",
    parent: null,
    keyword: "",
    level: 0,
    depth: 0,
    inner: "",
    outer: "",
    opener: "",
    inline: false,
  },
  previous: null,
  keyword: "",
  ended: "",
};

export function openFrame(parent: Frame, fields: Partial<Frame>): Frame {
  return { ...parent, parent, keyword: "", depth: 0, inline: false, ...fields };
}

export function startStatement(frame: Frame, ended = ""): State {
  return { frame, previous: null, keyword: "", ended };
}

export function openBody(frame: Frame, keyword: string): State {
  return startStatement(openFrame(frame, { kind: "body", keyword, level: frame.level + 1 }));
}

/** Ends a statement, and those that it is the body of. `next` is the token after it. */
export function endStatement(frame: Frame, next: string, ended = ""): State {
  while (frame.kind !== "block" && frame.parent) {
    const { keyword, kind } = frame;
    frame = frame.parent;
    if (kind !== "body") continue;
    if (keyword === "do") return startStatement(frame, "do");
    if (keyword === "if" && next === "else") break;
  }
  return startStatement(frame, ended);
}

/** The block that a `}` closes. Whatever is still open inside it was a mistake. */
export function enclosingBlock(frame: Frame): Frame {
  while (frame.kind !== "block" && frame.parent) frame = frame.parent;
  return frame;
}
