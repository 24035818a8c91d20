/** Joins the sections, in the order of the specification's "Logical Layout of a Module". */
import { encodeString, MAGIC_NUMBER, Op } from "@x/spirv/encoding";
import { checkLimit, LIMITS } from "./limits.js";
import { type Module, write } from "./module.js";

/** Tool 0, version 1. */
const GENERATOR = 1;
const FUNCTION_END = [(1 << 16) | Op.FunctionEnd];

/** By target, then opcode, then operands. */
function compareDecorations(left: readonly number[], right: readonly number[]): number {
  const order = left[1] - right[1] || left[0] - right[0];
  if (order !== 0) return order;
  for (let i = 2; i < left.length && i < right.length; i++) {
    if (left[i] !== right[i]) return (left[i] >>> 0) - (right[i] >>> 0);
  }
  return left.length - right.length;
}

function annotations({ decorations, droppedIds }: Module): number[] {
  const words: number[] = [];
  decorations.sort(compareDecorations);
  for (let i = 0; i < decorations.length; i++) {
    const decoration = decorations[i];
    if (i > 0 && compareDecorations(decorations[i - 1], decoration) === 0) continue;
    if (droppedIds.size > 0 && droppedIds.has(decoration[1])) continue;
    checkLimit(LIMITS.instructionWords, decoration.length);
    words.push((decoration.length << 16) | decoration[0]);
    for (let j = 1; j < decoration.length; j++) words.push(decoration[j] | 0);
  }
  return words;
}

function sorted<Item>(items: Set<Item>, compare?: (a: Item, b: Item) => number): Iterable<Item> {
  return items.size > 1 ? [...items].sort(compare) : items;
}

function preamble(module: Module): number[] {
  const words = [MAGIC_NUMBER, module.version, GENERATOR, module.valueTypes.length, 0];
  for (const capability of sorted(module.capabilities, (a, b) => a - b)) {
    write(words, Op.Capability, 0, 0, [capability]);
  }
  for (const name of sorted(module.extensions)) {
    write(words, Op.Extension, 0, 0, encodeString(name));
  }
  for (const [name, id] of module.instructionSets) {
    write(words, Op.ExtInstImport, 0, id, encodeString(name));
  }
  return words;
}

/** `set` calls into V8's runtime, which for sections this short is slower than the loop. */
function join(sections: readonly (readonly number[])[]): Uint32Array {
  let length = 0;
  for (const section of sections) length += section.length;
  const words = new Uint32Array(length);
  let at = 0;
  for (const section of sections) for (let i = 0; i < section.length; i++) words[at++] = section[i];
  return words;
}

/** `entry` holds OpMemoryModel and OpEntryPoint; `processes`, each OpModuleProcessed. */
export function assemble(module: Module, entry: number[], processes: number[]): Uint32Array {
  const strings: number[] = [];
  for (const [text, id] of module.strings) write(strings, Op.String, 0, id, encodeString(text));
  const sections = [
    preamble(module),
    entry,
    module.executionModes,
    strings,
    module.sources,
    module.names,
    processes,
    annotations(module),
    module.globals,
  ];
  for (const { head, body } of module.functions) sections.push(head, body, FUNCTION_END);

  return join(sections);
}
