/**
 * Finds the place in the source of a fault in a finished module. Keeping places would cost every
 * compile, so the module is written a second time, with this in place of its debug information.
 */
import { NO_POSITION, type Position } from "@x/diagnostics";
import { shaderGrammarOf, lineAt, Op, type Fault } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { stringId, write } from "../module/index.js";
import type { DebugWriter } from "./writer.js";

/** How much of the module there was when the emitter came to a place. */
interface Mark {
  readonly at: Position;
  readonly ids: number;
  readonly capabilities: number;
  readonly extensions: number;
}

export interface Locator extends DebugWriter {
  markPosition(at: Position): void;
  locate(words: Uint32Array, fault: Fault): Position;
}

/** The line of each OpLine is a position plus 1. */
export const positionOfLine = (line: number): Position => (line > 0 ? line - 1 : NO_POSITION);

export function createLocator(context: Context): Locator {
  const { valueTypes, capabilities, extensions } = context;
  const marks: Mark[] = [];
  const madeAt = (count: Exclude<keyof Mark, "at">, index: number): Position =>
    marks.findLast((mark) => mark[count] <= index)?.at ?? NO_POSITION;
  return {
    markPosition(at) {
      marks.push({
        at,
        ids: valueTypes.length,
        capabilities: capabilities.size,
        extensions: extensions.size,
      });
    },
    beforeInstruction() {
      write(context.code.body, Op.Line, 0, 0, [stringId(context, ""), context.at + 1, 0]);
    },
    declareFunction() {},
    locate(words, { at, feature }) {
      if (typeof feature === "string")
        return madeAt("extensions", [...extensions].indexOf(feature));
      if (feature !== undefined && capabilities.has(feature))
        return madeAt("capabilities", [...capabilities].indexOf(feature));
      const line = lineAt(words, at);
      if (line > 0) return positionOfLine(line);
      // A declaration defines an id, and a decoration starts with its target.
      return madeAt("ids", words[at + (shaderGrammarOf(words[at] & 0xffff)?.hasType ? 2 : 1)]);
    },
  };
}
