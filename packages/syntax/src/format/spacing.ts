/** Whether two tokens on one line have a space between them, and what a break there costs. */
import { wouldJoin } from "../text/lexemes.js";
import type { Piece, Role } from "./pieces.js";

/** Words that an operand may follow. */
const LEADING = /^(?:if|for|while|switch|return|else|do|case)$/;
const PUNCTUATION = /^(?:[()[\]{},;.]|::|\.\.\.)$/;

/** Loosest first. */
// prettier-ignore
const BREAK_ORDER = [["?", ":"], ["||"], ["^^"], ["&&"], ["|"], ["^"], ["&"], ["==", "!="], ["<", ">", "<=", ">="], ["<<", ">>"], ["+", "-"], ["*", "/", "%"]];
/** More than any operator's cost, so that outer brackets break before inner ones. */
export const BRACKET_COST = 16;

export function endsOperand(piece: Piece | null): boolean {
  if (!piece) return false;
  if (piece.kind === "word") return !LEADING.test(piece.text);
  if (piece.kind !== "mark" || piece.role === "postfix" || piece.role === "close-angle")
    return true;
  return piece.role !== "cast" && (piece.text === ")" || piece.text === "]");
}

/** `previous` is null at the start of a statement. */
export function operatorRole({ kind, text, role }: Piece, previous: Piece | null): Role {
  if (kind !== "mark" || /^(?:open|close)-/.test(role) || PUNCTUATION.test(text)) return role;
  if (text === "++" || text === "--") return endsOperand(previous) ? "postfix" : "prefix";
  if (text === "!" || text === "~") return "prefix";
  return (text === "+" || text === "-") && !endsOperand(previous) ? "prefix" : "binary";
}

function wantsSpace(left: Piece, right: Piece, next: Piece | undefined): boolean {
  if (left.text === "operator") return right.kind === "word";
  if (right.text === ";") return false;
  if (/^[,)\]]$/.test(right.text) || right.role === "postfix" || right.role === "label")
    return false;
  if (left.text === "," || left.text === ";") return true;
  if (/^(?:[([.]|::)$/.test(left.text) || /^(?:prefix|cast|open-angle)$/.test(left.role))
    return false;
  if (right.role === "open-angle") return left.text === "template" || left.text === "=";
  if (right.role === "close-angle" || right.text === ".") return false;
  if (right.text === "[" && next?.text === "[") return true;
  if (right.text === "(" || right.text === "[" || right.text === "::") return !endsOperand(left);
  return true;
}

export function spaceBetween(left: Piece, right: Piece, next: Piece | undefined): string {
  // `1.0.xxx` was read as two tokens, and is so again.
  if (right.text === "." && left.kind === "number") return right.gap === "" ? "" : " ";
  return wantsSpace(left, right, next) || wouldJoin(left.text, right.text) ? " " : "";
}

/** Lines break after commas and operators, but before the `?` and `:` of a choice. */
export function breakCost(left: Piece, right: Piece): number {
  if (left.text === "," || left.text === ";") return 1;
  if (right.role === "binary" && (right.text === "?" || right.text === ":")) return 2;
  if (left.role === "binary" && left.text !== "?" && left.text !== ":") {
    const rank = BREAK_ORDER.findIndex((operators) => operators.includes(left.text));
    // After `=` or a bracket is the last resort.
    return rank < 0 ? 3 * BRACKET_COST : 2 + rank;
  }
  return (left.text === "(" || left.text === "{") && right.text !== ")"
    ? 2 * BRACKET_COST
    : Infinity;
}
