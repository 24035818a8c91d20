/** What the jobs share. Each takes a text and gives a text, so they can follow one another. */
import { Log, type Diagnostic } from "@x/diagnostics";
import { decode, type SourceText } from "@x/preprocessor";
import type { BaseNode, BaseTree } from "../node.js";
import type { NamedNode, Scopes } from "../scopes.js";
import { Document } from "../text/document.js";
import { applyEdits, type TextEdit } from "../text/edits.js";
import { macroDefinedBy, type MacroDefinition } from "../text/lexemes.js";

export interface EditResult {
  readonly ok: boolean;
  /** The new text, or without `ok` the old one. */
  readonly source: string;
  /** The same change as ranges of the old text, for an editor. */
  readonly edits: TextEdit[];
  /** Why the job was refused. */
  readonly diagnostics: Diagnostic[];
}

/** A declaration outside functions. */
export interface Item {
  readonly node: BaseNode;
  /** The nodes that declare its names. */
  readonly names: readonly NamedNode[];
  /** An "interface" is seen by the host or does something by itself, so it always stays. */
  readonly role: "entry" | "interface" | "internal";
  /** For a function's definition. */
  readonly body: (BaseNode & { readonly statements: readonly BaseNode[] }) | null;
}

export interface Reading {
  readonly tree: BaseTree;
  readonly diagnostics: Diagnostic[];
  readonly scopes: Scopes<NamedNode, BaseNode>;
  readonly items: readonly Item[];
}

export interface EditLanguage {
  /** Parses a text as written. */
  read(text: string): Reading;
  isBuiltInFunction(name: string): boolean;
  isKeyword(name: string): boolean;
}

export class Job extends Document {
  readonly reading: Reading;
  readonly macros: MacroDefinition[];
  readonly log: Log;

  constructor(source: SourceText, language: EditLanguage) {
    super(decode(source));
    this.reading = language.read(this.text);
    this.macros = this.reading.tree.directives.flatMap(
      (directive) => macroDefinedBy(directive) ?? [],
    );
    this.log = new Log(this.reading.tree.sources);
  }

  get errors(): Diagnostic[] {
    return this.reading.diagnostics.filter(({ severity }) => severity === "error");
  }

  /** The edits, unless something has been reported. */
  finish(edits: TextEdit[], diagnostics = this.log.diagnostics): EditResult {
    if (diagnostics.length > 0) return { ok: false, source: this.text, edits: [], diagnostics };
    edits.sort((a, b) => a.start - b.start);
    return { ok: true, source: applyEdits(this.text, edits), edits, diagnostics };
  }
}
