/** The module's record of its source: language, extensions, text, and how it was compiled. */
import { PREAMBLE_NAME } from "@x/diagnostics";
import type { Unit } from "@x/intermediate";
import { encodeString, Op, SourceLanguage } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { SPIRV_1_1, stringId, write } from "../module/index.js";

/** The most that fits one instruction, beside the other operands of OpSource. */
const PIECE_BYTES = 4 * (0xffff - 4) - 1;

export function sourceLanguage({ language, profile }: Unit): number {
  if (language === "hlsl") return SourceLanguage.HLSL;
  return profile === "es" ? SourceLanguage.ESSL : SourceLanguage.GLSL;
}

/** Cuts a text, between characters, into pieces that each fit an instruction. */
export function splitText(text: string): string[] {
  const clean = text.replaceAll("\0", " ");
  const pieces: string[] = [];
  let start = 0;
  let bytes = 0;
  for (let i = 0; i < clean.length;) {
    const code = clean.codePointAt(i)!;
    const size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    if (bytes + size > PIECE_BYTES) {
      pieces.push(clean.slice(start, i));
      start = i;
      bytes = 0;
    }
    bytes += size;
    i += size === 4 ? 2 : 1;
  }
  pieces.push(clean.slice(start));
  return pieces;
}

/** SPIR-V 1.0 has no OpModuleProcessed, so there the processes open the text as comments. */
function processComments({ version, options: { processes = [] } }: Context): string {
  if (version >= SPIRV_1_1 || processes.length === 0) return "";
  const lines = processes.map((text) => `// OpModuleProcessed ${text.replace(/[\r\n]/g, " ")}\n`);
  return `${lines.join("")}#line 1\n`;
}

function addSourceText(context: Context, name: string, text: string): void {
  const { unit, sources } = context;
  const [first, ...rest] = splitText(text);
  const operands = [sourceLanguage(unit), unit.version, stringId(context, name)];
  write(sources, Op.Source, 0, 0, first ? encodeString(first, operands) : operands);
  for (const piece of rest) write(sources, Op.SourceContinued, 0, 0, encodeString(piece));
}

export function addSourceInformation(context: Context): void {
  const { unit, sources, options } = context;
  if (options.debug && !options.nonSemantic) {
    const [main, ...included] = unit.sources.files;
    addSourceText(context, main.name, processComments(context) + main.text);
    for (const { name, text } of included.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (name !== PREAMBLE_NAME && !context.strings.has(name)) addSourceText(context, name, text);
    }
  } else write(sources, Op.Source, 0, 0, [sourceLanguage(unit), unit.version]);
  for (const name of unit.extensions) write(sources, Op.SourceExtension, 0, 0, encodeString(name));
}

export function processInstructions({ version, options, debug }: Context): number[] {
  const words: number[] = [];
  if (!debug || version < SPIRV_1_1) return words;
  for (const text of options.processes ?? []) {
    write(words, Op.ModuleProcessed, 0, 0, encodeString(splitText(text)[0]));
  }
  return words;
}
