/**
 * Prints an edited tree, or any node of one. It is compared with a fresh parse of its source, so
 * nodes need no marks and may have been through JSON. What is the same is copied, and the rest spelt.
 */
import type { DirectiveOptions, SourceOptions } from "@x/preprocessor/internal";
import { isNode, nodesIn, type BaseNode, type BaseTree } from "../node.js";
import { originOf } from "../origins.js";
import { OWN_LINE, type Part, type Spelling } from "../parts.js";
import { Document } from "../text/document.js";
import type { Lexeme } from "../text/lexemes.js";
import { compareTrees, fieldOf, sameValue, type Comparison } from "./compare.js";
import { isExpanded, otherTextsOf, spellEditedCalls } from "./expanded.js";
import { listEdits, type Edit } from "./list-edits.js";
import { runsOf, type Item } from "./runs.js";
import { ownFields, Source, verbatim } from "./source.js";
import { writeParts } from "./write.js";

interface Printer {
  readonly spelling: Spelling<BaseNode>;
  readonly comparison: Comparison;
}

/** A node with the one that it was parsed as. */
interface Pair {
  readonly node: BaseNode;
  readonly original: BaseNode;
  readonly source: Source;
}

/** The lexemes of a node that are in none of its children. */
function ownLexemes({ original, source }: Pair): Lexeme[] {
  const children = ownFields(original).flatMap(([, value]) => nodesIn(value));
  children.sort((a, b) => a.start - b.start);
  return [...children, { start: original.end }].flatMap(({ start: end }, index) =>
    source.within({ start: children[index - 1]?.end ?? original.start, end }),
  );
}

/** Replaces a name or an operator where it stands in the node's own text. */
function wordEdit(pair: Pair, old: string, word: string): Edit | null {
  const { text } = pair.source;
  const { at } = pair.original;
  // Next to its operand, another operator may join it: `a - -b`.
  if (/^[+-]/.test(word) && /[+-]/.test(text[at - 1] + text[at + old.length])) return null;
  const start =
    old !== "" && text.startsWith(old, at)
      ? at
      : ownLexemes(pair).find((item) => item.text === old)?.start;
  return start === undefined ? null : { start, end: start + old.length, part: word };
}

/** Whether an `else` after the statement would be taken for a part of it. */
function takesElse(node: unknown, otherwise: string): boolean {
  for (; isNode(node); node = fieldOf(node, node.kind === "if" ? otherwise : "body")) {
    if (node.kind === "if" && !fieldOf(node, otherwise)) return true;
    if (!/^(?:if|for|while)$/.test(node.kind)) break;
  }
  return false;
}

/** A child with the brackets that keep it in its place, if it needs any. */
function enclosed(
  spelling: Printer["spelling"],
  child: BaseNode,
  parent: BaseNode,
  field: string,
): Part {
  if (spelling.needsParentheses(child, parent, field)) return ["(", child, ")"];
  const [then, otherwise] = spelling.branches;
  const precedesElse = parent.kind === "if" && field === then && fieldOf(parent, otherwise);
  return precedesElse && takesElse(child, otherwise) ? ["{ ", child, " }"] : child;
}

function itemOf(
  { spelling, comparison }: Printer,
  child: BaseNode,
  parent: BaseNode,
  field: string,
): Item {
  const part = enclosed(spelling, child, parent, field);
  return { part, original: comparison.originals.get(child), source: comparison.sources.get(child) };
}

function linesOf({ spelling }: Printer, items: readonly Item[], home: Source | undefined): Part[] {
  return runsOf(items, home, ({ owner, field }) => spelling.separator(owner, field) === "\n");
}

function refuse(node: BaseNode): never {
  throw new Error(`this edit of a node of kind '${node.kind}' would lose a directive in it`);
}

/** One child for another. What is left of a conditional must still be whole. */
function replacement(source: Source, old: BaseNode, { part, original, source: from }: Item): Edit {
  if (original !== old) {
    if (source.removal(old).text !== "") refuse(old);
    if (original && from?.isBalanced(original) === false) refuse(original);
  }
  return { start: old.start, end: old.end, part };
}

function fieldEdits(printer: Printer, pair: Pair, field: string): Edit[] | null {
  const { node, original, source } = pair;
  const value = fieldOf(node, field);
  const old = fieldOf(original, field);
  // What an include gave stays behind its line.
  const isIncluded = (child: BaseNode | undefined): boolean =>
    child !== undefined && child.start > source.text.length;
  const before = nodesIn(old).filter((child) => !isIncluded(child));
  const after = nodesIn(value)
    .map((child) => itemOf(printer, child, node, field))
    .filter((item) => item.source !== source || !isIncluded(item.original));
  const separator =
    Array.isArray(value) && Array.isArray(old) && printer.spelling.separator(node, field);
  const isSame = sameValue(value, old, printer.comparison);
  if (isSame || (before.length === after.length && before.length > 0 && separator !== "\n"))
    return before.map((child, index) => replacement(source, child, after[index]));
  if (typeof value === "string" && typeof old === "string") {
    const edit = value === "" ? null : wordEdit(pair, old, value);
    return edit && [edit];
  }
  if (!separator) return null;
  const lines = (items: readonly Item[]): Part[] => linesOf(printer, items, source);
  const followsInclude = isIncluded(printer.comparison.originals.get(nodesIn(value)[0]));
  return listEdits({ source, owner: original, before, after, separator, lines, followsInclude });
}

/** The original's text with the node's changes, or null if they do not fit it. */
function patch(printer: Printer, pair: Pair): Part | null {
  const { node, original, source } = pair;
  const isRoot = original === source.fresh;
  let edits: Edit[] = isRoot
    ? source.additions.map(({ start, end, text }) => ({ start, end, part: verbatim(text) }))
    : [];
  for (const [field, value] of ownFields(node)) {
    // The root's other fields record options, and have no text.
    if (isRoot && !Array.isArray(value)) continue;
    const more = fieldEdits(printer, pair, field);
    if (!more) return null;
    edits = edits.concat(more);
  }
  const parts: Part[] = [];
  let from = original.start;
  for (const edit of edits.sort((a, b) => a.start - b.start || a.end - b.end)) {
    parts.push(source.copy(from, Math.max(edit.start, from)), edit.part);
    from = Math.max(edit.end, from);
  }
  return [parts, source.copy(from, original.end)];
}

function respell(printer: Printer, node: BaseNode): Part {
  const { spelling, comparison } = printer;
  const fields = ownFields(node).map(([field, value]) => {
    const wrap = (item: unknown): unknown =>
      isNode(item) ? enclosed(spelling, item, node, field) : item;
    if (!Array.isArray(value)) return [field, wrap(value)];
    if (spelling.separator(node, field) !== "\n") return [field, value.map(wrap)];
    const items = nodesIn(value).map((child) => itemOf(printer, child, node, field));
    return [field, linesOf(printer, items, comparison.sources.get(node))];
  });
  const part = spelling.spell(
    { ...node, ...Object.fromEntries(fields) },
    comparison.slots.get(node) ?? "",
  );
  return node.kind === "pragma" || node.kind === "extension" ? [OWN_LINE, part, OWN_LINE] : part;
}

function nodePart(printer: Printer, node: BaseNode): Part {
  const { originals, sources, changed, slots } = printer.comparison;
  const original = originals.get(node);
  const source = sources.get(node);
  if (!original || !source) return respell(printer, node);
  const pair = { node, original, source };
  // A header or a loop's condition has no `;`, which it needs anywhere else.
  const isBare = (field: string | undefined): boolean =>
    /^(?:prototype|condition)$/.test(field ?? "");
  const fits =
    !/prototype|variable/.test(node.kind) ||
    !slots.has(node) ||
    isBare(slots.get(node)) === isBare(source.places.get(original)?.field);
  const kept =
    fits && (changed.has(node) ? patch(printer, pair) : source.copy(original.start, original.end));
  if (kept) return kept;
  const own = ownLexemes(pair);
  if (own.some(({ kind }) => kind === "directive")) refuse(node);
  const comments = own.filter(({ kind }) => kind === "comment");
  return [
    comments.map(({ text }) => [verbatim(text), text[1] === "/" ? OWN_LINE : " "]),
    respell(printer, node),
  ];
}

export interface TreeLanguage<Tree, Node extends BaseNode> {
  readonly spelling: Spelling<Node>;
  /** Reads a text under the options that `like` was parsed with, but for `changes`. */
  reparse(like: Tree, text: string, changes: SourceOptions & DirectiveOptions): Tree;
}

export function printNode<Tree extends BaseTree, Node extends BaseNode>(
  root: BaseNode,
  language: TreeLanguage<Tree, Node>,
): string {
  const { spelling } = language;
  const reparse = (tree: BaseTree, text: string): BaseTree =>
    language.reparse(tree as Tree, text, otherTextsOf(tree.sources));
  const sources = new Map<string, Source>();
  const rootTree = originOf(root);
  const sourceOf = (tree: BaseTree): Source => {
    const { text } = tree.sources.files[0];
    const source = sources.get(text) ?? new Source(tree, reparse(tree, text));
    sources.set(text, source);
    return source;
  };
  // Out of its tree, the text of a node may lack the macros that it needs.
  const isUsable = (tree: BaseTree): boolean => {
    if (tree === root || tree.asWritten) return true;
    return tree === rootTree ? !isExpanded(tree) : !tree.sources.files[0].text.includes("#");
  };
  const comparison = compareTrees(root, (node) => {
    const tree = originOf(node);
    return tree && (isUsable(tree) ? sourceOf(tree) : null);
  });
  const home = comparison.sources.get(root);
  // Only a patch puts in the directives that were added.
  if (home?.additions.length) comparison.changed.add(root);
  const write = (node: BaseNode, comparison: Comparison): string =>
    writeParts(node, home ?? new Document(""), (each) => nodePart({ spelling, comparison }, each));
  if (rootTree !== root || !isExpanded(rootTree) || !comparison.changed.has(root))
    return write(root, comparison);
  spellEditedCalls(rootTree, comparison);
  const text = write(root, comparison);
  const plain = (tree: BaseNode): string =>
    write(
      tree,
      compareTrees(tree, () => null),
    );
  if (plain(reparse(rootTree, text)) !== plain(root))
    throw new Error(
      'this edit cannot be carried back into a macro or an included file: parse with directives: "keep", or parse the preprocessed text',
    );
  return text;
}
