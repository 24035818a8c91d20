/**
 * Prints an edited tree. It is compared with a fresh parse of its source, so nodes need no marks
 * and may have been through JSON. What is the same is copied, and only the rest is spelt.
 */
import { lastAtMost } from "@x/diagnostics";
import type { Unparsed } from "@x/preprocessor/internal";
import {
  compareTrees,
  fieldOf,
  ownFields,
  placeKey,
  sameValue,
  type Comparison,
} from "./compare.js";
import { findInCode, listEdits, type Edit } from "./list-edits.js";
import { ASIDES, isNode, nodesIn, type BaseNode, type BaseTree } from "./node.js";
import { DEDENT, INDENT, type Part, type Spelling } from "./parts.js";

interface Printer {
  readonly text: string;
  readonly root: BaseNode;
  readonly spelling: Spelling<BaseNode>;
  readonly comparison: Comparison;
  /** Changed comments, directives and unparsed parts, in order. They lie in copied text. */
  readonly asideEdits: readonly (Edit & { part: string })[];
}

function asideEdits(edited: BaseTree, fresh: BaseTree): Printer["asideEdits"] {
  const edits = ASIDES.flatMap((field) => {
    const texts = new Map(edited[field].map((node) => [placeKey(node), node.text]));
    return fresh[field].flatMap((old) => {
      const part = texts.get(placeKey(old)) ?? "";
      return part === old.text ? [] : [{ start: old.start, end: old.end, part }];
    });
  });
  return edits.sort((a, b) => a.start - b.start);
}

/** A range of the source. It is wrapped so that a lone "\n" is not taken for a new line. */
function copy({ text, asideEdits: edits }: Printer, start: number, end: number): Part {
  let copied = "";
  for (
    let index = lastAtMost(edits, start - 1, (edit) => edit.start) + 1;
    index < edits.length;
    index++
  ) {
    const edit = edits[index];
    if (edit.end > end) break;
    if (edit.start >= start) copied += text.slice(start, edit.start) + edit.part;
    start = Math.max(start, edit.end);
  }
  const node: Unparsed = {
    kind: "unparsed",
    text: copied + text.slice(start, end),
    start,
    end,
    at: start,
  };
  return node;
}

/** A child, in parentheses if an edit has made it need them. */
function childPart(printer: Printer, child: BaseNode, parent: BaseNode, field: string): Part {
  return printer.spelling.needsParentheses(child, parent, field) ? ["(", child, ")"] : child;
}

/** Replaces a name or an operator where it stands in the node's own text. */
function wordEdit({ text }: Printer, original: BaseNode, old: string, word: string): Edit | null {
  const edit = (start: number): Edit => ({ start, end: start + old.length, part: word });
  // Next to its operand, another operator may join it: `a - -b`.
  if (/^[+-]/.test(word) && /[+-]/.test(text[original.at - 1] + text[original.at + old.length]))
    return null;
  if (old !== "" && text.startsWith(old, original.at)) return edit(original.at);
  if (!/^\w+$/.test(old)) return null;
  const children = ownFields(original).flatMap(([, value]) => nodesIn(value));
  let from = original.start;
  for (const { start, end } of [
    ...children.sort((a, b) => a.start - b.start),
    { start: original.end, end: 0 },
  ]) {
    const found = findInCode(text, from, start, `\\b${old}\\b`);
    if (found >= 0) return edit(found);
    from = end;
  }
  return null;
}

function fieldEdits(
  printer: Printer,
  node: BaseNode,
  original: BaseNode,
  field: string,
): Edit[] | null {
  const value = fieldOf(node, field);
  const old = fieldOf(original, field);
  const before = nodesIn(old);
  const after = nodesIn(value).map((child) => ({
    part: childPart(printer, child, node, field),
    original: printer.comparison.originals.get(child),
  }));
  if (before.length === after.length && before.length > 0) {
    return before.map(({ start, end }, index) => ({ start, end, part: after[index].part }));
  }
  if (sameValue(value, old, printer.comparison)) return [];
  if (typeof value === "string" && typeof old === "string") {
    const edit = value === "" ? null : wordEdit(printer, original, old, value);
    return edit && [edit];
  }
  const separator =
    Array.isArray(value) && Array.isArray(old) && printer.spelling.separator(node, field);
  if (!separator) return null;
  const isRoot = node === printer.root;
  return listEdits({ text: printer.text, owner: original, isRoot, before, after, separator });
}

/** The original's text with the node's changes, or null if they do not fit it. */
function patch(printer: Printer, node: BaseNode, original: BaseNode): Part | null {
  let edits: Edit[] = [];
  for (const [field, value] of ownFields(node)) {
    // The root's other fields record options, and have no text.
    if (node === printer.root && !Array.isArray(value)) continue;
    const more = fieldEdits(printer, node, original, field);
    if (!more) return null;
    edits = edits.concat(more);
  }
  const parts: Part[] = [];
  let from = original.start;
  for (const edit of edits.sort((a, b) => a.start - b.start || a.end - b.end)) {
    parts.push(copy(printer, from, Math.max(edit.start, from)), edit.part);
    from = Math.max(edit.end, from);
  }
  return [parts, copy(printer, from, original.end)];
}

function respell(printer: Printer, node: BaseNode): Part {
  const wrapped = ownFields(node).map(([field, value]) => {
    const wrap = (item: unknown): unknown =>
      isNode(item) && printer.spelling.needsParentheses(item, node, field)
        ? { kind: "parenthesized", expression: item }
        : item;
    return [field, Array.isArray(value) ? value.map(wrap) : wrap(value)];
  });
  return printer.spelling.spell(
    { ...node, ...Object.fromEntries(wrapped) },
    printer.comparison.slots.get(node) ?? "",
  );
}

function nodePart(printer: Printer, node: BaseNode, reuse: boolean): Part {
  const original = reuse ? printer.comparison.originals.get(node) : undefined;
  if (!original) return respell(printer, node);
  if (!printer.comparison.changed.has(node)) return copy(printer, original.start, original.end);
  return patch(printer, node, original) ?? respell(printer, node);
}

function write(printer: Printer, reuse: boolean): string {
  const lineEnd = /\r\n?|\n/.exec(printer.text)?.[0] ?? "\n";
  const unit = /^\t/m.test(printer.text)
    ? "\t"
    : (/^ {2,4}(?=\w)/m.exec(printer.text)?.[0] ?? "    ");
  const levels: string[] = [];
  const pending: Part[] = [printer.root];
  let output = "";
  /** The last line of the output, as far as its indentation can be seen. */
  let line = "";
  const add = (text: string): void => {
    output += text;
    const start = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1;
    line = (start > 0 ? text.slice(start) : line + text).slice(0, 200);
  };
  while (pending.length > 0) {
    const part = pending.pop();
    if (Array.isArray(part)) for (let index = part.length; index-- > 0;) pending.push(part[index]);
    else if (part === INDENT) levels.push(/^[ \t]*/.exec(line)?.[0] ?? "");
    else if (part === DEDENT) add(lineEnd + levels.pop());
    else if (part === "\n") add(lineEnd + (levels.length > 0 ? levels.at(-1) + unit : ""));
    else if (typeof part === "string") add(part);
    else if (isNode(part) && part.kind === "unparsed") add(String(fieldOf(part, "text")));
    else if (isNode(part)) pending.push(nodePart(printer, part, reuse));
  }
  return output;
}

/** `fresh` is a new parse of the source of `edited`, under the same options. */
export function printTree<Node extends BaseNode>(
  edited: BaseTree,
  fresh: BaseTree,
  spelling: Spelling<Node>,
): string {
  const { files } = edited.sources;
  const comparison = compareTrees(edited, fresh);
  const printer = {
    text: files[0].text,
    root: edited,
    spelling,
    comparison,
    asideEdits: asideEdits(edited, fresh),
  };
  // An edit cannot be carried back into a macro or an included file.
  const expanded = files.length > 1 || (files[0].expansions ?? []).length > 0;
  return write(printer, !expanded || !comparison.changed.has(edited));
}
