/** Shrinks a shader for as long as it shows the same fault. */

/** Ways to cut a text into pieces, the coarsest first: declarations, statements, tokens. */
const CUTS = [/(?<=\n\}.*\n)/, /(?<=[;{}\n])/, /(?=\b\w|[^\w\s])/];
const TIME_LIMIT_MS = 15_000;

export function reduce(source: string, showsFault: (candidate: string) => boolean): string {
  const deadline = Date.now() + TIME_LIMIT_MS;
  for (const cut of CUTS) {
    let pieces = source.split(cut);
    for (let size = pieces.length >> 1; size > 0; size >>= 1) {
      // From the end, so that uses go before the declarations that they need.
      for (let end = pieces.length; end >= size && Date.now() < deadline; end -= size) {
        const rest = pieces.toSpliced(end - size, size);
        if (showsFault(rest.join(""))) pieces = rest;
      }
    }
    source = pieces.join("");
  }
  return source;
}
