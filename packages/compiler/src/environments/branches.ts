/** Variations of a text that take the branches of its conditionals in turn. */

const DIRECTIVE = /^([ \t]*)#[ \t]*(if|ifdef|ifndef|elif|else|endif)\b((?:\\\r?\n|.)*)/gm;
/** No engine's macro decides these. */
const SETTLED = /^\s*0\b|\bGL_|\b__VERSION__\b|\/\*|\\/;
const MOST_BRANCHES = 8;

function takingBranch(text: string, wanted: number): string {
  /** For each open conditional, the number of its current branch, or null if it is left alone. */
  const open: (number | null)[] = [];
  return text.replace(DIRECTIVE, (line, indent: string, name: string, condition: string) => {
    if (name === "endif") open.pop();
    if (name === "endif" || name === "else") return line;
    const before = name === "elif" ? (open.pop() ?? null) : -1;
    const branch = before === null || SETTLED.test(condition) ? null : before + 1;
    open.push(branch);
    const forced = `${indent}#${name === "elif" ? name : "if"} ${Number(branch === wanted)}`;
    return branch === null || forced.length > line.length ? line : forced.padEnd(line.length);
  });
}

/** Each has every character but those of conditions where it was. */
export function branchesOf(text: string): string[] {
  const variations = Array.from({ length: MOST_BRANCHES }, (_, i) => takingBranch(text, i));
  return [...new Set(variations)].filter((variation) => variation !== text);
}
