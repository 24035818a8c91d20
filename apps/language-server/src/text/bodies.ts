/** Nothing in a function that has ended is in scope, and such bodies are most of a long file. */
import { withoutComments } from "./tokens.js";

const PIECE = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"[^"\r\n]*"|#(?:\\\r?\n|.)*|[{};]/g;
const FUNCTION_HEAD =
  /^\s*(?:(?!(?:uniform|buffer|in|out|struct|class|cbuffer)\b)\w+\s+)+\w+\s*\([^]*\)\s*$/;

/** A body that has a directive stays, since that holds beyond it. */
export function withoutBodies(text: string): string {
  let kept = "";
  let [copied, depth, headStart] = [0, 0, 0];
  let bodyStart: number | undefined;
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    if (piece[0] === "/" || piece[0] === '"') continue;
    if (piece[0] === "#") bodyStart = undefined;
    if (piece === "{" && depth++ === 0) {
      const isFunction = FUNCTION_HEAD.test(withoutComments(text.slice(headStart, index)));
      bodyStart = isFunction ? index + 1 : undefined;
    }
    if (piece === "}" && depth > 0 && --depth === 0 && bodyStart) {
      kept += text.slice(copied, bodyStart);
      copied = index;
    }
    headStart = index + piece.length;
  }
  return kept + text.slice(copied);
}
