/** A text that nodes were parsed from, with a fresh parse of it to compare them with. */
import { lastAtMost } from "@x/diagnostics";
import type { Unparsed } from "@x/preprocessor/internal";
import { ASIDES, fieldsOf, nodesIn, type BaseNode, type BaseTree } from "../node.js";
import { originOf } from "../origins.js";
import { Document, isConditional } from "../text/document.js";
import { applyEdits, type TextEdit } from "../text/edits.js";

/** Where a node of the fresh parse stands. */
export interface Place {
  readonly owner: BaseNode;
  readonly field: string;
  readonly siblings: readonly BaseNode[];
  readonly index: number;
}

/** A node's fields, without its place and the root's asides. */
export function ownFields(node: BaseNode): [string, unknown][] {
  const skipped: readonly string[] = ["start", "end", "at", ...ASIDES];
  return fieldsOf(node).filter(([field]) => !skipped.includes(field));
}

export function placeKey({ kind, start, end }: BaseNode): string {
  return `${kind} ${start} ${end}`;
}

/** Text to be written as it is. It is wrapped so that a lone "\n" is not taken for a new line. */
export function verbatim(text: string): Unparsed {
  return { kind: "unparsed", text, start: 0, end: 0, at: 0 };
}

/** The end of the directives that a file starts with, outside any conditional. */
function headerEnd(document: Document): number {
  const stop = document.lexemes.findIndex(
    (lexeme) => lexeme.kind !== "comment" && (lexeme.kind !== "directive" || isConditional(lexeme)),
  );
  const header = stop < 0 ? document.lexemes : document.lexemes.slice(0, stop);
  return header.findLast(({ kind }) => kind === "directive")?.end ?? 0;
}

export class Source extends Document {
  readonly fresh: BaseTree;
  readonly byPlace = new Map<string, BaseNode>();
  readonly places = new Map<BaseNode, Place>();
  /** The comments, directives and unparsed parts that were changed, in order. */
  private readonly asideEdits: TextEdit[] = [];
  /** Those that were added between the root's items, each on a line of its own. */
  readonly additions: TextEdit[] = [];

  constructor(edited: BaseTree, fresh: BaseTree) {
    super(edited.sources.files[0].text);
    this.fresh = fresh;
    const nodes: BaseNode[] = [fresh];
    for (const owner of nodes) {
      this.byPlace.set(placeKey(owner), owner);
      for (const [field, value] of ownFields(owner)) {
        const siblings = nodesIn(value);
        for (const [index, child] of siblings.entries()) {
          this.places.set(child, { owner, field, siblings, index });
          nodes.push(child);
        }
      }
    }
    for (const field of ASIDES) this.compareAsides(edited[field], fresh[field]);
    this.asideEdits.sort((a, b) => a.start - b.start);
  }

  /** One that is added follows its neighbour in the list, but the last joins the file's header. */
  private compareAsides(edited: readonly Aside[], fresh: readonly Aside[]): void {
    const missing = new Map(fresh.map((node) => [placeKey(node), node]));
    let at = this.versionEnd() ?? 0;
    let added: string[] = [];
    const flush = (start: number): void => {
      const { lineEnd } = this;
      const text = added.map((line) => (start === 0 ? line + lineEnd : lineEnd + line)).join("");
      if (text === "") return;
      const items = ownFields(this.fresh).flatMap(([, value]) => nodesIn(value));
      const isInItem = items.some((item) => item.start < start && start < item.end);
      (isInItem ? this.asideEdits : this.additions).push({ start, end: start, text });
      added = [];
    };
    for (const node of edited) {
      const isOwn = (originOf(node)?.sources.files[0].text ?? this.text) === this.text;
      const old = isOwn && missing.get(placeKey(node));
      if (!old) {
        added.push(node.text);
        continue;
      }
      flush(at);
      missing.delete(placeKey(node));
      if (node.text !== old.text)
        this.asideEdits.push({ start: old.start, end: old.end, text: node.text });
      at = this.commentsAfter(this.lexemes[this.indexAt(old.end) - 1].end);
    }
    flush(headerEnd(this));
    for (const { start, end } of missing.values()) this.asideEdits.push({ start, end, text: "" });
  }

  /** A range of the text, with the changes to the asides in it. */
  copy(start: number, end: number): Unparsed {
    const after = (offset: number): number =>
      lastAtMost(this.asideEdits, offset - 1, (edit) => edit.start) + 1;
    const edits = this.asideEdits
      .slice(after(start), after(end))
      .filter((edit) => edit.end <= end)
      .map((edit) => ({ start: edit.start - start, end: edit.end - start, text: edit.text }));
    return verbatim(applyEdits(this.text.slice(start, end), edits));
  }
}

type Aside = BaseNode & { readonly text: string };
