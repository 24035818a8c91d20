/** Prints file names, diagnostics and trees on the stream that glslang uses for them. */
import { resolve } from "node:path";
import {
  formatCodeFrame,
  formatDiagnostic,
  addSourceFile,
  NO_POSITION,
  type Diagnostic,
  type SourceTable,
} from "@x/diagnostics";
import { decode } from "@x/preprocessor";
import type { Writer } from "../io.js";
import type { Settings } from "./settings.js";

function wantsColor(stream: Writer): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY === true && TERM !== "dumb";
}

function withAbsolutePath(diagnostic: Diagnostic): Diagnostic {
  const { anchor, file } = diagnostic;
  return {
    ...diagnostic,
    file: resolve(file),
    anchor: anchor && { ...anchor, name: resolve(anchor.name ?? file) },
  };
}

/** A position counts in one compile's source table, which differs with what that compile shared. */
function withoutPosition(key: string, value: unknown): unknown {
  return key === "position" ? undefined : value;
}

export class Reporter {
  /** The text of every file that was read, for code frames. */
  readonly sources = new Map<string, Uint8Array>();
  /** What `finish` prints as JSON. */
  collected: Diagnostic[] = [];
  private readonly settings: Settings;
  private readonly stream: Writer;
  private readonly namesMainFile: boolean;
  private readonly decoded: SourceTable = { files: [] };

  /** Without `namesMainFile`, the one-line form calls the main file "0", as editors expect. */
  constructor(settings: Settings, stream: Writer, namesMainFile: boolean) {
    this.settings = settings;
    this.stream = stream;
    this.namesMainFile = namesMainFile;
  }

  /** Asking for a terminal loads much of Node, so a run that prints nothing never asks. */
  private get isPlain(): boolean {
    const { diagnostics } = this.settings;
    return diagnostics ? diagnostics === "plain" : !this.stream.isTTY;
  }

  private get isJson(): boolean {
    return this.settings.diagnostics === "json";
  }

  text(text: string): void {
    if (!this.settings.silent) this.stream.write(text);
  }

  fileName(name: string): void {
    if (!this.settings.quiet && this.isPlain) this.text(`${name}\n`);
  }

  /** Those that the settings let through. */
  shown(diagnostics: readonly Diagnostic[]): readonly Diagnostic[] {
    return this.settings.options.suppressWarnings
      ? diagnostics.filter(({ severity }) => severity === "error")
      : diagnostics;
  }

  diagnostics(all: readonly Diagnostic[]): void {
    const diagnostics = this.shown(all);
    if (this.isJson)
      this.collected = this.collected.concat(diagnostics.map((item) => this.located(item)));
    else if (diagnostics.length > 0)
      this.text(diagnostics.map((item) => `${this.format(item)}\n`).join(""));
  }

  /** Ends the diagnostics of one file. */
  summary(diagnostics: readonly Diagnostic[]): void {
    const count = diagnostics.filter(({ severity }) => severity === "error").length;
    if (count === 0 || this.isJson) return;
    const text = `${count} ${count === 1 ? "error" : "errors"}; no code was generated.\n`;
    this.text(this.isPlain ? `ERROR: ${text}\n` : text);
  }

  /** JSON is one array for the whole run. */
  finish(): void {
    if (this.isJson) this.text(`${JSON.stringify(this.collected, withoutPosition, 2)}\n`);
  }

  private located(diagnostic: Diagnostic): Diagnostic {
    return this.settings.absolutePaths ? withAbsolutePath(diagnostic) : diagnostic;
  }

  private format(diagnostic: Diagnostic): string {
    if (this.isPlain) {
      return formatDiagnostic(this.located(diagnostic), {
        mainFileName: this.namesMainFile,
        column: this.settings.errorColumn,
      });
    }
    return formatCodeFrame(diagnostic, this.sourceTable(diagnostic), {
      color: wantsColor(this.stream),
    });
  }

  /** The texts that a diagnostic and its notes point into. */
  private sourceTable({ file, notes }: Diagnostic): SourceTable {
    for (const name of [file, ...notes.map(({ place }) => place?.file ?? file)]) {
      const bytes = this.sources.get(name);
      if (bytes && !this.decoded.files.some((known) => known.name === name)) {
        addSourceFile(this.decoded, name, decode(bytes), NO_POSITION);
      }
    }
    return this.decoded;
  }
}
