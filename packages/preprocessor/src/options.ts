import type { Log } from "@x/diagnostics";
import type { SharedWork } from "./shared-work.js";
import type { Comment, Token } from "./token.js";

/** Text, or a file's bytes in UTF-8, or in UTF-16 with a byte-order mark. */
export type SourceText = string | Uint8Array | ArrayBuffer;

export interface IncludeRequest {
  /** The file that holds the `#include`. */
  readonly from: string;
  /** Whether the name stands in angle brackets. */
  readonly system: boolean;
  /** 1 for an `#include` of the main file. */
  readonly depth: number;
  /** The files that are being read, from the main one to `from`. By default, `from` alone. */
  readonly includers?: readonly string[];
}

export interface IncludedFile {
  /** The name for messages. */
  readonly file: string;
  /** What `#pragma once` knows it by, such as its real path. By default, `file` without `.` and `..`. */
  readonly identity?: string;
  readonly text: SourceText;
}

/** Finds an included file, or returns undefined. Nothing else gives the library a file. */
export type IncludeResolver = (name: string, request: IncludeRequest) => IncludedFile | undefined;

/** The options that both languages take. */
export interface SourceOptions {
  /** The main file's name. */
  file?: string;
  /** Macros to define, or with null to undefine. A key may have parameters: `"F(x)"`. */
  defines?: Readonly<Record<string, string | number | null>>;
  /** Text that is read before the source. */
  preamble?: string;
  /** Make warnings of some errors that drivers tolerate. */
  relaxedErrors?: boolean;
  include?: IncludeResolver;
}

export interface SharingOptions extends SourceOptions {
  shared?: SharedWork;
}

export interface DirectiveOptions {
  /**
   * "keep" reads the text as written: no macro is expanded, no file is included, and every branch
   * of an `#if` is in the tree. The default is "expand".
   */
  directives?: "expand" | "keep";
}

export interface TokenStream {
  /** The last one is of kind "end", or while there are batches to come, "}". */
  readonly tokens: Token[];
  /** One more than the largest id of a name. */
  nameCount: number;
  /** For each token of kind "directive", the rest of its line, unexpanded. */
  readonly directiveArguments: Map<Token, Token[]>;
  readonly comments: Comment[];
  /** Holds the source table and the preprocessor's diagnostics. The parser adds its own. */
  readonly log: Log;
  /** Whether an error swallowed the end of the text. An early "end" is then no new mistake. */
  cutShort: boolean;
  /** Whether a limit was passed. What was read until then is not to be used. */
  halted: boolean;
  /** Adds the next batch to `tokens`, from which the caller may remove what it likes. */
  readMore: (() => void) | null;
  readonly shared: SharedWork | undefined;
}
