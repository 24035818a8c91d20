/** Removes each backslash that ends a line, so that the lexer never meets one inside a token. */

export interface SplicedText {
  readonly text: string;
  /** For each removal, in order: the index in `text` of what followed it. */
  readonly indices: readonly number[];
  /** And how many characters it took out. */
  readonly lengths: readonly number[];
}

const NONE: readonly number[] = [];

export function splice(text: string): SplicedText {
  if (!text.includes("\\")) return { text, indices: NONE, lengths: NONE };
  const indices: number[] = [];
  const lengths: number[] = [];
  let removed = 0;
  const spliced = text.replace(/\\(?:\r\n?|\n)/g, (continuation, index: number) => {
    indices.push(index - removed);
    lengths.push(continuation.length);
    removed += continuation.length;
    return "";
  });
  return { text: spliced, indices, lengths };
}
