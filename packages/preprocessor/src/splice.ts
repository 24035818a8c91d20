/** Removes each backslash that ends a line, so that the lexer never meets one inside a token. */
import { isLineEnd } from "./characters.js";

export interface SplicedText {
  readonly text: string;
  /** For each removal, in order: the index in `text` of what followed it. */
  readonly indices: readonly number[];
  /** And how many characters it took out. */
  readonly lengths: readonly number[];
}

/** `split` also gives a text that was joined with `+` as one flat string, which V8 reads faster. */
export function splice(source: string): SplicedText {
  const indices: number[] = [];
  const lengths: number[] = [];
  const pieces = source.split("\\");
  let kept = pieces[0].length;
  for (let i = 1; i < pieces.length; i++) {
    const piece = pieces[i];
    if (isLineEnd(piece.charCodeAt(0))) {
      const length = piece.startsWith("\r\n") ? 3 : 2;
      indices.push(kept);
      lengths.push(length);
      pieces[i] = piece.slice(length - 1);
    } else pieces[i] = `\\${piece}`;
    kept += pieces[i].length;
  }
  return { text: pieces.length === 1 ? pieces[0] : pieces.join(""), indices, lengths };
}
