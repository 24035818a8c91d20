/** Turns parts into text, and keeps track of lines and their indentation. */
import { isNode, type BaseNode } from "../node.js";
import { DEDENT, INDENT, OWN_LINE, type Part } from "../parts.js";
import type { Document } from "../text/document.js";
import { shiftLines } from "../text/edits.js";
import { wouldJoin } from "../text/lexemes.js";

/** Text from another place, whose lines were indented by `from`. */
export interface Moved extends BaseNode {
  readonly kind: "moved";
  readonly from: string;
  readonly part: Part;
}

const END_OF_MOVED: BaseNode = { kind: "end of moved", start: 0, end: 0, at: 0 };

export function moved(part: Part, from: string): Moved {
  return { kind: "moved", from, part, start: 0, end: 0, at: 0 };
}

/** Whether the last token of one text and the first of the next would run together. */
function touch(left: string, right: string): boolean {
  const [last] = /\w+$|.$/.exec(left.slice(-40)) ?? [];
  // A `>` only follows another where template arguments end.
  const [first] = /^\w+|^[^>]/.exec(right) ?? [];
  return last !== undefined && first !== undefined && wouldJoin(last, first);
}

export function writeParts(
  root: Part,
  { lineEnd, unit }: Document,
  expand: (node: BaseNode) => Part,
): string {
  const levels: string[] = [];
  const shifts: { from: string; to: string }[] = [];
  const pending: Part[] = [root];
  let output = "";
  /** The last line of the output, as far as its indentation can be seen. */
  let line = "";
  let needsLine = false;
  let previous = "";
  const indent = (): string => /^[ \t]*/.exec(line)?.[0] ?? "";
  const add = (text: string): void => {
    if (text === "") return;
    if (needsLine && line.trim() !== "" && !/^[ \t]*[\r\n]/.test(text))
      text = lineEnd + indent() + text.replace(/^[ \t]+/, "");
    if (touch(previous, text)) text = ` ${text}`;
    previous = text;
    needsLine &&= /^[ \t]*$/.test(text);
    output += text;
    const start = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1;
    line = (start > 0 ? text.slice(start) : line + text).slice(0, 200);
  };
  const addNode = (node: BaseNode): void => {
    const shift = shifts.at(-1);
    if (node === END_OF_MOVED) {
      shifts.pop();
    } else if (node.kind === "moved") {
      shifts.push({ from: (node as Moved).from, to: indent() });
      pending.push(END_OF_MOVED, (node as Moved).part);
    } else if (node.kind === "unparsed" && "text" in node) {
      add(shift ? shiftLines(String(node.text), shift.from, shift.to, lineEnd) : String(node.text));
    } else {
      pending.push(expand(node));
    }
  };
  while (pending.length > 0) {
    const part = pending.pop();
    if (Array.isArray(part)) for (let index = part.length; index-- > 0;) pending.push(part[index]);
    else if (part === INDENT) levels.push(indent());
    else if (part === DEDENT) add(lineEnd + levels.pop());
    else if (part === OWN_LINE) needsLine = true;
    else if (part === "\n") add(lineEnd + (levels.length > 0 ? levels.at(-1) + unit : ""));
    else if (typeof part === "string") add(part);
    else if (isNode(part)) addNode(part);
  }
  return output;
}
