/**
 * Ties the words of the text to declarations. The syntax tree has most of them at their places, but
 * not those that pass through a macro, nor those that the compiler never sees.
 */
import { expansionAt, fileAt, lastAtMost, type SourceFile, type SourceTable } from "@x/diagnostics";
import type { Declaration, Name, Semantics } from "./languages/language.js";
import { type Macro, macrosOf } from "./macros.js";
import { type Token, tokenize } from "./text/tokens.js";

export interface Mention extends Omit<Name, "span"> {
  readonly file: SourceFile;
  readonly offset: number;
}

export interface Index extends Semantics {
  readonly mentions: Mention[];
  readonly macros: Declaration[];
}

interface Word {
  readonly file: SourceFile;
  readonly token: Token;
  readonly afterDot: boolean;
  /** What it can name: anything, as in code or a macro's body; only a macro; or nothing. */
  readonly role: "code" | "macro" | "none";
}

interface Words {
  /** By the name of the file, so that one that is included twice counts once. */
  readonly byFile: Map<string, Word[]>;
  readonly macros: Map<string, { macro: Macro; body: Word[] }[]>;
}

const NAMES_MACROS = /^(if|ifdef|ifndef|elif|undef)$/;
/** The `t0` of `register(t0)` is no name, though a variable is often called the same. */
const NAMES_SLOT = /^(register|packoffset)$/;
const SWIZZLE = /^([xyzw]{1,4}|[rgba]{1,4}|[stpq]{1,4})$/;

function addFile({ byFile, macros }: Words, file: SourceFile): void {
  const tokens = tokenize(file.text).filter(({ kind }) => kind !== "comment");
  const defined = macrosOf(file, tokens);
  const inBodies = new Set(defined.flatMap(({ body }) => body));
  const macroNames = new Set(defined.map(({ token }) => token));
  const words = new Map<Token, Word>();
  let directive = "";
  for (const [index, token] of tokens.entries()) {
    if (token.directive === token.offset) directive = tokens[index + 1]?.text;
    if (token.kind !== "word") continue;
    const isCode = token.directive < 0 || inBodies.has(token);
    const isSlot = NAMES_SLOT.test(tokens[index - 2]?.text);
    const namesMacro = isCode || macroNames.has(token) || NAMES_MACROS.test(directive);
    const role = isCode && !isSlot ? "code" : namesMacro ? "macro" : "none";
    words.set(token, { file, token, afterDot: tokens[index - 1]?.text === ".", role });
  }
  byFile.set(file.name, [...words.values()]);
  for (const macro of defined) {
    const body = macro.body.flatMap((token) => words.get(token) ?? []);
    macros.set(macro.token.text, [...(macros.get(macro.token.text) ?? []), { macro, body }]);
  }
}

function wordsBetween({ byFile }: Words, file: SourceFile, start: number, end: number): Word[] {
  const words = byFile.get(file.name) ?? [];
  const indexOf = (position: number) =>
    lastAtMost(words, position - file.base - 1, ({ token }) => token.offset) + 1;
  return words.slice(indexOf(start), indexOf(end));
}

/** The words of a macro's call, and of the bodies of all the macros that it reaches. */
function reachedFrom({ macros }: Words, call: Word[]): Word[] {
  const reached = new Set(call);
  for (const { token } of reached)
    for (const { body } of macros.get(token.text) ?? []) for (const word of body) reached.add(word);
  return [...reached];
}

/** Where a name of the tree is written. */
function wordsOf(words: Words, sources: SourceTable, { name, span, object }: Name): Word[] {
  const file = fileAt(sources, span.at);
  if (!file) return [];
  const spellsName = ({ token }: Word) => token.text === name;
  const call = expansionAt(sources, span.at);
  if (call) {
    const all = reachedFrom(words, wordsBetween(words, file, call.start, call.end)).filter(
      spellsName,
    );
    const alike = all.filter(({ afterDot }) => afterDot === Boolean(object));
    return alike.length > 0 ? alike : all;
  }
  const word =
    wordsBetween(words, file, span.at, span.at + 1).find(spellsName) ??
    wordsBetween(words, file, span.start, span.end).find(spellsName);
  return word ? [word] : [];
}

/** For a word in a branch of an `#if` that is off, or in broken text, only its name can decide. */
function guesser(semantics: Semantics): (word: Word) => Declaration | undefined {
  const byName = new Map<string, Declaration[]>();
  for (const { name, declaration, declares } of semantics.names) {
    if (!declares || !declaration) continue;
    if (!byName.has(name)) byName.set(name, []);
    byName.get(name)?.push(declaration);
  }
  return ({ file, token, afterDot }) => {
    const alike = byName.get(token.text);
    if (!alike) return undefined;
    if (!afterDot) return semantics.visibleAt(file.base + token.offset, token.text).at(0);
    const members = alike.filter(({ kind }) => kind === "field" || kind === "method");
    return members.length === 1 && !SWIZZLE.test(token.text) ? members[0] : undefined;
  };
}

export function buildIndex(sources: SourceTable, semantics: Semantics): Index {
  const words: Words = { byFile: new Map(), macros: new Map() };
  for (const file of sources.files) if (!words.byFile.has(file.name)) addFile(words, file);
  const mentions: Mention[] = [];
  const seen = new Set<Word>();
  for (const name of semantics.names) {
    const { declaration, declares, type, object } = name;
    for (const word of wordsOf(words, sources, name)) {
      mentions.push({
        name: name.name,
        file: word.file,
        offset: word.token.offset,
        declaration,
        declares,
        type,
        object,
      });
      seen.add(word);
    }
  }
  const guess = guesser(semantics);
  for (const word of [...words.byFile.values()].flat()) {
    if (seen.has(word) || word.role === "none") continue;
    const { file, token } = word;
    const definitions = words.macros.get(token.text) ?? [];
    const declaration =
      definitions[0]?.macro.declaration ?? (word.role === "code" ? guess(word) : undefined);
    if (!declaration) continue;
    const declares = definitions.some(({ macro }) => macro.token === token);
    mentions.push({
      name: token.text,
      file,
      offset: token.offset,
      declaration,
      declares,
      type: undefined,
      object: undefined,
    });
  }
  const macros = [...words.macros.values()].flat().map(({ macro }) => macro.declaration);
  return { ...semantics, mentions, macros };
}

export function mentionAt({ mentions }: Index, path: string, cursor: number): Mention | undefined {
  return mentions.find(
    ({ file, offset, name }) =>
      offset <= cursor && cursor <= offset + name.length && file.name === path,
  );
}
