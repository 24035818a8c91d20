/**
 * Macros that the device defines, such as `GL_ES` and those of extensions. A conditional that tests
 * one cannot be decided here.
 */
import { conditionalRole, directiveName, codeIn, scan } from "@x/syntax";

/** A conditional outside functions with only default precisions and `#extension` lines in it. */
export interface Preface {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** The types whose default precision it may set. */
  readonly types: readonly string[];
}

const DEVICE_MACRO = /\b(?:GL_\w+|VULKAN|__VERSION__)\b/g;
/** Most shaders have none of these, and they are quicker to look for. */
const STEMS = ["GL_", "VULKAN", "VERSION__"];
const PREFACE_CODE = /^(?: precision (?:medium|high)p \w+ ;)*$/;

function isDeviceMacro(word: string): boolean {
  return word.search(DEVICE_MACRO) === 0;
}

export function findPrefaces(text: string, known: (name: string) => boolean): Preface[] {
  const prefaces: Preface[] = [];
  if (!text.includes("GL_")) return prefaces;
  const last = [...text.matchAll(/#[ \t]*if.*\bGL_/g)].at(-1);
  if (!last || text.lastIndexOf("{", last.index) >= 0) return prefaces;
  let depth = 0;
  let start = 0;
  let code = "";
  for (const lexeme of scan(text.slice(0, text.indexOf("{")))) {
    const name = lexeme.kind === "directive" ? directiveName(lexeme.text) : "";
    const role = conditionalRole(name);
    if (role === "open" && depth++ === 0) [start, code] = [lexeme.start, ""];
    if (role) {
      const words = codeIn(lexeme)
        .slice(2)
        .filter(({ kind }) => kind === "word");
      if (words.some((word) => word.text !== "defined" && !isDeviceMacro(word.text))) code += "?";
    } else if (lexeme.kind !== "comment" && name !== "extension") {
      code += ` ${lexeme.text}`;
    }
    if (role !== "close" || --depth > 0 || !PREFACE_CODE.test(code)) continue;
    const types = code.match(/\w+(?= ;)/g) ?? [];
    const lines = text.slice(start, lexeme.end);
    if (lines.match(DEVICE_MACRO)?.some((macro) => !known(macro)))
      prefaces.push({ start, end: lexeme.end, text: lines, types });
  }
  return prefaces;
}

/**
 * Spoils each device macro that is not `known`, so that the preprocessor reports an error if, and
 * only if, it has to read one. Every offset stays.
 */
export function spoilDeviceMacros(
  text: string,
  known: (name: string) => boolean,
  prefaces: readonly Preface[],
): string {
  if (!STEMS.some((stem) => text.includes(stem))) return text;
  return text.replace(DEVICE_MACRO, (name, at: number) => {
    const isKept =
      known(name) ||
      /#[ \t]*extension[ \t]+$/.test(text.slice(Math.max(at - 40, 0), at)) ||
      prefaces.some(({ start, end }) => start <= at && at < end);
    return isKept ? name : "@".padEnd(name.length);
  });
}
