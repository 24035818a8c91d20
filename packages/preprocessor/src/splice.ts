/** Removes each backslash that ends a line, so that the lexer never meets one inside a token. */
import { CARRIAGE_RETURN, isLineEnd, LINE_FEED } from "./characters.js";

export interface SplicedText {
  readonly text: string;
  /** For each removal, in order: the index in `text` of what followed it. */
  readonly indices: readonly number[];
  /** And how many characters it took out. */
  readonly lengths: readonly number[];
}

export function splice(text: string): SplicedText {
  const indices: number[] = [];
  const lengths: number[] = [];
  const pieces: string[] = [];
  let from = 0;
  let kept = 0;
  for (let at = text.indexOf("\\"); at >= 0; at = text.indexOf("\\", at + 1)) {
    const next = text.charCodeAt(at + 1);
    if (!isLineEnd(next)) continue;
    const length = next === CARRIAGE_RETURN && text.charCodeAt(at + 2) === LINE_FEED ? 3 : 2;
    pieces.push(text.slice(from, at));
    indices.push((kept += at - from));
    lengths.push(length);
    from = at + length;
  }
  return { text: from === 0 ? text : [...pieces, text.slice(from)].join(""), indices, lengths };
}
