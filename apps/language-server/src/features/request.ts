/** What the features share: the place that a request is about, and ranges in the protocol's form. */
import { locate, type Position, type SourceFile, type SourceTable } from "@x/diagnostics";
import type { Range } from "vscode-languageserver-types";
import { type Mention, mentionAt } from "../mentions.js";
import type { Shader } from "../shader.js";
import type { Workspace } from "../workspace.js";

export interface Request {
  readonly workspace: Workspace;
  readonly shader: Shader;
  readonly path: string;
  readonly text: string;
  readonly offset: number;
}

export function mentionOf({ shader, path, offset }: Request): Mention | undefined {
  return mentionAt(shader.index(), path, offset);
}

export function rangeOf(sources: SourceTable, start: Position, end: Position): Range {
  const point = (position: Position) => {
    const { line = 1, column = 1 } = locate(sources, position) ?? {};
    return { line: line - 1, character: column - 1 };
  };
  return { start: point(start), end: point(end) };
}

export function rangeIn(file: SourceFile, offset: number, length: number): Range {
  return rangeOf({ files: [file] }, file.base + offset, file.base + offset + length);
}

export function mentionRange({ file, offset, name }: Mention): Range {
  return rangeIn(file, offset, name.length);
}
