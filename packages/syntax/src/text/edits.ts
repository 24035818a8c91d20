/** Replaces a range of a text. */
export interface TextEdit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Edits at one place are made in the order given. Ranges may overlap where they only delete. */
export function applyEdits(source: string, edits: readonly TextEdit[]): string {
  let result = "";
  let from = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += source.slice(from, Math.max(start, from)) + text;
    from = Math.max(end, from);
  }
  return result + source.slice(from);
}

/** Moves the lines after the first from one indentation to another. A directive keeps column one. */
export function shiftLines(text: string, from: string, to: string, lineEnd: string): string {
  return text.replace(
    /(\\?)(?:\r\n?|\n)([ \t]*)(?=([^]?))/g,
    (_, backslash: string, indent: string, next: string) => {
      const stays = backslash !== "" || /[\r\n]/.test(next) || (next === "#" && indent === "");
      const kept = stays || !indent.startsWith(from) ? indent : indent.slice(from.length);
      return backslash + lineEnd + (stays ? "" : to) + kept;
    },
  );
}
