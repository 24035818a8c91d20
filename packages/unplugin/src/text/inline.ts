/** Puts includes in place and takes comments out. Every other directive is left for run time. */
import { LIMITS, limitExceeded, type Definition, type Diagnostic } from "@x/diagnostics";
import type { Files, ShaderFile } from "../files.js";
import { includeCycle, includeMissing, includeRepeated, unplaced } from "../messages.js";
import type { Shader } from "../settings.js";
import { closeGaps, placeIn, slicePiece, trim, type Piece } from "./pieces.js";

export interface InlineRules {
  readonly keywords: readonly string[];
  readonly dropsRepeats: boolean;
  readonly warnsOfRepeats: boolean;
  /** Whether a line that starts with `///` stays. */
  readonly keepsDocComments: boolean;
}

export interface Inlined {
  readonly pieces: Piece[];
  readonly diagnostics: Diagnostic[];
}

const escaped = (keyword: string): string =>
  keyword.replace(/\W/g, "\\$&").replace(/^\\#/, "#[ \\t]*");

function patternFor(keywords: readonly string[]): RegExp {
  const name = String.raw`[ \t]*(?:"(?<double>[^"\r\n]+)"|'(?<single>[^'\r\n]+)'|<(?<system>[^>\r\n]+)>)|[ \t]+(?<bare>(?:(?!/[/*])[^\s;<>"'])+)`;
  const parts = [
    String.raw`(?<line>//.*)`,
    String.raw`(?<block>/\*)`,
    String.raw`(?<once>#[ \t]*pragma[ \t]+once\b)`,
    // WebGL does not know this extension, and nothing is left that needs it.
    String.raw`#[ \t]*extension[ \t]+GL_GOOGLE_include_directive\b.*`,
    ...(keywords.length > 0 ? [`(?:${keywords.map(escaped).join("|")})(?:${name});?`] : []),
  ];
  return new RegExp(parts.join("|"), "g");
}

/** Comments nest in WGSL. Gives -1 for one that never ends. */
function endOfComment({ text, name }: ShaderFile, start: number): number {
  const marks = name.endsWith(".wgsl") ? /\/\*|\*\//g : /\*\//g;
  marks.lastIndex = start + 2;
  for (let depth = 1, mark = marks.exec(text); mark; mark = marks.exec(text)) {
    depth += mark[0] === "/*" ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return -1;
}

function isDocComment(text: string, comment: string, start: number): boolean {
  const before = text.slice(text.lastIndexOf("\n", start) + 1, start);
  return comment.startsWith("///") && !comment.includes("#include") && before.trim() === "";
}

class Inliner {
  readonly diagnostics: Diagnostic[] = [];
  private readonly seen = new Set<ShaderFile>();
  private readonly once = new Set<ShaderFile>();
  private readonly shader: Shader;
  private readonly files: Files;
  private readonly rules: InlineRules;
  private count = 0;
  private length = 0;

  constructor(shader: Shader, files: Files, rules: InlineRules) {
    this.shader = shader;
    this.files = files;
    this.rules = rules;
  }

  /** `chain` is the file and then its includers. */
  expand(chain: readonly ShaderFile[]): Piece[] {
    const [file] = chain;
    const { text } = file;
    const whole: Piece = { file, text, offset: 0 };
    const pattern = patternFor(this.rules.keywords);
    const parts: Piece[][] = [];
    let copied = 0;
    this.seen.add(file);
    this.length += text.length;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const end = match.groups?.block ? endOfComment(file, match.index) : pattern.lastIndex;
      if (end < 0) break;
      pattern.lastIndex = end;
      const replacement = this.replace(match, end, chain);
      if (!replacement) continue;
      parts.push([slicePiece(whole, copied, match.index)], replacement);
      copied = end;
    }
    return trim([...parts.flat(), slicePiece(whole, copied)]);
  }

  /** Null leaves the text as it is. */
  private replace(
    match: RegExpExecArray,
    end: number,
    chain: readonly ShaderFile[],
  ): Piece[] | null {
    const [file] = chain;
    const { line, block, once, double, single, system, bare }: Partial<Record<string, string>> =
      match.groups ?? {};
    const start = match.index;
    if (line)
      return this.rules.keepsDocComments && isDocComment(file.text, line, start) ? null : [];
    if (once) this.once.add(file);
    // The comment may be all that parts two tokens.
    if (block && /^\S\S$/.test(file.text.charAt(start - 1) + file.text.charAt(end)))
      return [{ file, text: " ", offset: start }];
    const name = double ?? single ?? system ?? bare;
    if (name === undefined) return [];

    const report = <Args extends unknown[]>(definition: Definition<Args>, ...args: Args): [] => {
      this.diagnostics.push({ ...unplaced(definition, ...args), ...placeIn(file, start, end) });
      return [];
    };
    if (this.diagnostics.at(-1)?.code === limitExceeded.code) return [];
    if (++this.count > LIMITS.includeCount.max) return report(limitExceeded, LIMITS.includeCount);
    if (this.length > LIMITS.sourceLength.max) return report(limitExceeded, LIMITS.sourceLength);
    const found = this.files.include(name, system !== undefined, chain, this.shader.search);
    if (!found) return system ? null : report(includeMissing, name);
    if (this.once.has(found)) return [];
    if (this.seen.has(found) && this.rules.dropsRepeats) return [];
    if (chain.includes(found)) return report(includeCycle, name);
    if (this.seen.has(found) && this.rules.warnsOfRepeats) report(includeRepeated, name);
    return this.expand([found, ...chain]);
  }
}

export function inline(shader: Shader, files: Files, rules: InlineRules): Inlined {
  const inliner = new Inliner(shader, files, rules);
  return { pieces: closeGaps(inliner.expand([shader.file])), diagnostics: inliner.diagnostics };
}

/** With the build's own macros and preamble, after any `#version` line. */
export function withPrefix(pieces: readonly Piece[], { file, options }: Shader): Piece[] {
  const macros = Object.entries(options.defines ?? {}).map(([name, value]) =>
    value === null ? `#undef ${name}` : `#define ${name} ${value}`.replace(/[\r\n]/g, " "),
  );
  const lines = [...macros, ...(options.preamble ? [options.preamble] : [])];
  if (lines.length === 0) return [...pieces];
  const added = (text: string): Piece => ({ file, text, offset: 0, isAdded: true });
  const [first, ...rest] = pieces;
  const length = /^#\s*version\b.*/.exec(first?.text ?? "")?.[0].length;
  if (!length) return [added(`${lines.join("\n")}\n`), ...pieces];
  const afterVersion = slicePiece(first, length);
  return [slicePiece(first, 0, length), added(`\n${lines.join("\n")}`), afterVersion, ...rest];
}
