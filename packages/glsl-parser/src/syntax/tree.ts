/**
 * The root of a syntax tree. Every node is plain data with a `kind`, a range from `start` to `end`,
 * and an anchor `at`, whose line one-line messages print. All three are positions in `sources`.
 */
import type { SourceTable, Span } from "@x/diagnostics";
import type { Profile, Stage, Target } from "@x/intermediate";
import type { Comment, Directive, Unparsed } from "@x/preprocessor";
import type { FunctionDefinition } from "./declaration.js";
import type { Statement } from "./statement.js";

export interface SyntaxTree extends Span {
  kind: "translation-unit";
  /** The version that the text was read as: always one that exists. */
  version: number;
  profile: Profile;
  /** The `#version` line, if there is one. */
  versionDirective: Span | null;
  /** Whether the text was read as a snippet of no version, with every type known. */
  lenient: boolean;
  /** Whether some errors are to be warnings. */
  relaxedErrors: boolean;
  /** Whether the text was read as a browser reads it. */
  webgl: boolean;
  /** Whether the text was read as written, with `directives: "keep"`. */
  asWritten: boolean;
  stage: Stage | null;
  target: Target;
  /** The macros that the caller defined, or undefined with null. */
  defines: Record<string, string | number | null>;
  items: ExternalDeclaration[];
  comments: Comment[];
  /** With `directives: "keep"`: every directive but `#extension` and `#pragma`, in order. */
  directives: Directive[];
  /** With `directives: "keep"`: the text that could not stand in the tree. */
  unparsed: Unparsed[];
  sources: SourceTable;
}

/** Only a snippet has statements here, other than declarations, directives and a lone `;`. */
export type ExternalDeclaration = FunctionDefinition | Statement;

export type ExtensionBehavior = "require" | "enable" | "warn" | "disable";

/**
 * A well-formed `#extension name : behavior`; the name may be unknown, or `all`. One that stands
 * inside a declaration or a simple statement comes before it in the tree, as does a `#pragma`.
 */
export interface ExtensionDirective extends Span {
  kind: "extension";
  name: string;
  behavior: ExtensionBehavior;
}

export interface PragmaDirective extends Span {
  kind: "pragma";
  /** The tokens after `#pragma`, unexpanded: `["optimize", "(", "on", ")"]`. */
  tokens: string[];
}
