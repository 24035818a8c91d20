/** What a text declares inside an `#if`, and so may or may not declare at run time. */

const PIECE =
  /\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))|^[ \t]*#[ \t]*(\w+)[ \t]*(\w*)(?:\\\r?\n|.)*|\w+|\S/gm;
const BEFORE_A_USE = new Set(["return", "else", "case", "do"]);

export function isConditionalAt(text: string, offset: number): boolean {
  const count = (pattern: RegExp): number => text.slice(0, offset).match(pattern)?.length ?? 0;
  return count(/^[ \t]*#[ \t]*if/gm) > count(/^[ \t]*#[ \t]*endif/gm);
}

/** Only the names that are still in scope after the `#endif`. */
export function conditionalNames(text: string): string[] {
  const names: string[] = [];
  /** The depth of brackets at each open `#if`. */
  const opened: number[] = [];
  let depth = 0;
  let previous = "";
  for (const [piece, directive, operand] of text.matchAll(PIECE)) {
    if (directive?.startsWith("if")) opened.push(depth);
    else if (directive === "endif") opened.pop();
    else if (directive === "define" && opened.length > 0) names.push(operand);
    // A macro that is tested for is one that the host may define.
    if (/^(el)?if/.test(directive ?? "")) names.push(...(piece.match(/\w+/g) ?? []));
    if (directive || /^\/[/*]/.test(piece)) continue;
    if ("({[".includes(piece)) depth++;
    else if (")}]".includes(piece)) depth--;
    // A name that follows a type, or a comma outside brackets, is being declared.
    const declares = previous === "," || (/^\w/.test(previous) && !BEFORE_A_USE.has(previous));
    if (declares && depth === opened.at(-1)) names.push(piece);
    previous = piece;
  }
  return names;
}
