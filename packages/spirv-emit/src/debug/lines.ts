/** `-g`: OpLine before each function, and wherever the line changes or a block begins. */
import { locate, type Position } from "@x/diagnostics";
import { Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { type Id, stringId, write } from "../module/index.js";
import type { DebugWriter } from "./writer.js";

export interface SourceLine {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly isRenumbered: boolean;
}

/** Where a position is after `#line` directives, unless that would misnumber an embedded text. */
export function sourceLine({ unit: { sources }, options }: Context, at: Position): SourceLine {
  const location = locate(sources, at);
  const file = location?.logicalName ?? sources.files[0].name;
  const column = location?.column ?? 0;
  const isRenumbered = location !== null && location.file.lineDirectives.length > 0;
  if (
    isRenumbered &&
    options.nonSemantic === "source" &&
    sources.files.some(({ name }) => name === file)
  )
    return { file: location.file.name, line: location.line, column, isRenumbered: false };
  return { file, line: location?.logicalLine ?? 0, column, isRenumbered };
}

export function createLineWriter(context: Context): DebugWriter {
  let current = { file: 0, line: 0 };
  let written: typeof current & { label: Id } = { ...current, label: 0 };
  return {
    markPosition(at) {
      const { file, line } = sourceLine(context, at);
      current = { file: stringId(context, file), line };
    },
    beforeInstruction() {
      const { label, body } = context.code;
      const { file, line } = current;
      if (!file || (label === written.label && line === written.line && file === written.file))
        return;
      written = { file, line, label };
      write(body, Op.Line, 0, 0, [file, line, 0]);
    },
    declareFunction({ code }, { at }) {
      const { file, line, column } = sourceLine(context, at);
      const words: number[] = [];
      write(words, Op.Line, 0, 0, [stringId(context, file), line, column]);
      code.head.unshift(...words);
    },
  };
}
