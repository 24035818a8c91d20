/**
 * What the permutations of one shader have in common. A passage without directives gives the same
 * tokens whenever the names that it looked up have the same macros, so it is read once.
 * Directives always run, so each compile asks for its own includes.
 */
import { lastAtMost, LIMITS, type Expansion, type Log, type Position } from "@x/diagnostics";
import { isLowerCase } from "./characters.js";
import type { Lexer } from "./lexer.js";
import { findMacro, sameMacro, type Macro } from "./macro.js";
import { Names } from "./names.js";
import type { State } from "./state.js";
import type { Comment, Token } from "./token.js";

/** Where a lexer stands in its text. */
type Place = Pick<Lexer, "index" | "shift" | "splicesPassed" | "nextSplice" | "atLineStart">;

function placeOf({ index, shift, splicesPassed, nextSplice, atLineStart }: Lexer): Place {
  return { index, shift, splicesPassed, nextSplice, atLineStart };
}

function isAt(lexer: Lexer, { index, shift, atLineStart }: Place): boolean {
  return lexer.index === index && lexer.shift === shift && lexer.atLineStart === atLineStart;
}

/** The text up to the next directive, or a part of it: what it read, and what came of it. */
interface Passage {
  readonly text: string;
  readonly base: Position;
  readonly from: Place;
  /** The ids of its names that were no macros, and that no dialect predefines. Most names are such. */
  readonly plainIds: readonly number[];
  readonly names: readonly Token[];
  readonly macros: readonly (Macro | null)[];
  readonly tokens: readonly Token[];
  readonly comments: readonly Comment[];
  readonly expansions: readonly Expansion[];
  /** The `#` of the next directive, the end, or its last `}`. */
  readonly stop: Token;
  readonly to: Place;
  /** What it counts against the limits. */
  readonly lexed: number;
  readonly expanded: number;
}

/** What a parser made of some tokens. */
export interface Parsed<Result> {
  readonly tokens: readonly Token[];
  readonly result: Result;
}

export interface Spelling {
  readonly tokens: readonly Token[];
  readonly kinds: readonly string[];
  readonly holdsDirective: boolean;
}

/** A parser whose rules depend on nothing but the tokens and their kinds. */
export interface Cursor {
  readonly tokens: readonly Token[];
  /** An `#extension` can make a keyword of a name. */
  readonly kinds: readonly string[];
  readonly index: number;
  readonly terminals: {
    /** Each with the index of the token after it. */
    readonly directives: readonly { readonly before: number }[];
    readMore(): boolean;
  };
  /** The names of types that it has met, in order. */
  readonly typeNames: string[];
  readonly log: Log;
  rewind(index: number): void;
}

interface Declaration<Node> {
  readonly kinds: readonly string[];
  readonly typeNames: readonly string[];
  readonly node: Node;
}

function holdsDirective(
  { terminals: { directives } }: Cursor,
  start: number,
  end: number,
): boolean {
  const last = lastAtMost(directives, end - 1, ({ before }) => before);
  return last >= 0 && directives[last].before > start;
}

/** This bounds memory, at about 100 MB with the trees. */
const MOST_TOKENS = 400_000;

/** A `}` ends a passage of this many tokens, so that a macro which differs spoils little around it. */
const PASSAGE_LENGTH = 256;

/** This bounds the search, for text that each permutation reads in its own way. */
const MOST_READINGS = 8;

/** The latest come first, since a permutation is most like the ones just before it. */
function keep<Reading>(readings: Reading[], reading: Reading): Reading[] {
  if (readings.unshift(reading) > MOST_READINGS) readings.pop();
  return readings;
}

function applies(state: State, passage: Passage): boolean {
  const { lexer, file } = state.input;
  const { plainIds, names, macros } = passage;
  if (passage.base !== file?.base || passage.text !== file.text || !isAt(lexer, passage.from))
    return false;
  const defined = state.macros;
  for (let i = 0; i < plainIds.length; i++)
    if (plainIds[i] < defined.length && defined[plainIds[i]]) return false;
  for (let i = 0; i < names.length; i++)
    if (!sameMacro(findMacro(state, names[i]), macros[i])) return false;
  return (
    passage.lexed <= state.tokensLeft &&
    state.tokens.length + passage.tokens.length <= state.mostTokens &&
    state.expandedTokens + passage.expanded <= LIMITS.macroTokens.max
  );
}

function replay(state: State, passage: Passage): Token {
  const { tokens, comments, input } = state;
  const given = passage.tokens;
  for (let i = 0; i < given.length; i++) tokens[tokens.length] = given[i];
  for (const comment of passage.comments) comments.push(comment);
  for (const expansion of passage.expansions) input.file?.expansions?.push(expansion);
  state.tokensLeft -= passage.lexed;
  state.expandedTokens += passage.expanded;
  Object.assign(input.lexer, passage.to);
  return passage.stop;
}

function startsWith<Item>(items: readonly Item[], index: number, part: readonly Item[]): boolean {
  for (let i = 0; i < part.length; i++) if (items[index + i] !== part[i]) return false;
  return true;
}

/** For compiles whose options differ only in `defines`. Each gives what it would give alone. */
export class SharedWork {
  readonly names = new Names();
  private readonly passages = new Map<Position, Passage[]>();
  private readonly parses = new Map<Token, Parsed<unknown>[]>();
  private readonly spellings = new WeakMap<object, Spelling>();
  /** By the place of an `#include`, and of those that lead to it. */
  private readonly bases = new Map<string, Position>();
  private room = MOST_TOKENS;
  private hadRoom = false;

  /** Call it between compiles. What took several of them to fill is mostly out of date. */
  makeRoom(): void {
    if (this.room <= 0 && this.hadRoom) {
      this.passages.clear();
      this.parses.clear();
      this.room = MOST_TOKENS;
      this.hadRoom = false;
    } else this.hadRoom = this.room > 0;
  }

  /**
   * A file keeps its positions, and so its tokens, in the compiles that leave out an earlier one:
   * this is how many positions to leave free before it.
   */
  gapBeforeInclude(state: State): number {
    const place = [...state.suspended, state.input].map(({ lexer }) => lexer.index).join();
    const last = state.log.sources.files.at(-1)!;
    const next = last.base + last.text.length + 1;
    const base = Math.max(next, this.bases.get(place) ?? 0);
    if (base > LIMITS.sourceLength.max) return 0;
    this.bases.set(place, base);
    state.gaps += base - next;
    return base - next;
  }

  /** Does what `read` would: puts out the tokens of a passage, and gives the one that ends it. */
  readText(state: State, read: (state: State) => Token): Token {
    const { lexer, file } = state.input;
    if (!file) return read(state);
    const known = this.passages.get(lexer.position) ?? [];
    for (const passage of known) if (applies(state, passage)) return replay(state, passage);
    state.batchEnd = state.tokens.length + PASSAGE_LENGTH;
    if (this.room <= 0) return read(state);

    const { tokens, comments, tokensLeft, expandedTokens, log } = state;
    const expansions = file.expansions ?? [];
    const [position, from] = [lexer.position, placeOf(lexer)];
    const before = [tokens.length, comments.length, expansions.length];
    const reports = log.errorCount + log.warningCount;
    const lookups = (state.lookups = new Map<number, Token>());
    const stop = read(state);
    const isPlain = state.lookups !== null && log.errorCount + log.warningCount === reports;
    state.lookups = null;
    if (!isPlain) return stop;
    const plainIds: number[] = [];
    const names: Token[] = [];
    for (const name of lookups.values()) {
      if (isLowerCase(name.text.charCodeAt(0)) && !findMacro(state, name)) plainIds.push(name.id);
      else names.push(name);
    }
    keep(known, {
      text: file.text,
      base: file.base,
      from,
      plainIds,
      names,
      macros: names.map((name) => findMacro(state, name)),
      tokens: tokens.slice(before[0]),
      comments: comments.slice(before[1]),
      expansions: expansions.slice(before[2]),
      stop,
      to: placeOf(lexer),
      lexed: tokensLeft - state.tokensLeft,
      expanded: state.expandedTokens - expandedTokens,
    });
    this.passages.set(position, known);
    this.room -= tokens.length - before[0] + 1;
    return stop;
  }

  /** Does what `rule` would, but parses the same tokens once for all compiles. */
  parseOnce<Parser extends Cursor, Node extends object>(
    parser: Parser,
    rule: (parser: Parser) => Node,
  ): Node {
    const { tokens, kinds, index, terminals, typeNames, log } = parser;
    // After an error, the grammar depends on earlier names.
    if (log.errorCount > 0) return rule(parser);
    const known = this.findParsed<Declaration<Node>>(tokens, index, () => terminals.readMore());
    const knownEnd = index + (known?.tokens.length ?? 0);
    if (
      known &&
      !holdsDirective(parser, index, knownEnd) &&
      startsWith(kinds, index, known.result.kinds)
    ) {
      parser.rewind(knownEnd);
      typeNames.push(...known.result.typeNames);
      return known.result.node;
    }
    const [{ warningCount }, typeCount] = [log, typeNames.length];
    const node = rule(parser);
    if (log.errorCount > 0) return node;
    const end = parser.index;
    const spelling = {
      tokens: tokens.slice(index, end),
      kinds: kinds.slice(index, end),
      holdsDirective: holdsDirective(parser, index, end),
    };
    this.spellings.set(node, spelling);
    if (!known && !spelling.holdsDirective && log.warningCount === warningCount)
      this.keepParsed<Declaration<Node>>({
        tokens: spelling.tokens,
        result: { kinds: spelling.kinds, typeNames: typeNames.slice(typeCount), node },
      });
    return node;
  }

  /** What `parseOnce` read a node from, unless there was an error by then. */
  spellingOf(node: object): Spelling | undefined {
    return this.spellings.get(node);
  }

  /**
   * What was kept for the very tokens that start at `index`. Only shared text has such tokens.
   * `readMore` adds a batch to the list, which then also has the token after them.
   */
  findParsed<Result>(
    tokens: readonly Token[],
    index: number,
    readMore: () => boolean,
  ): Parsed<Result> | undefined {
    for (const parsed of this.parses.get(tokens[index]) ?? []) {
      while (tokens.length <= index + parsed.tokens.length && readMore());
      if (startsWith(tokens, index, parsed.tokens)) return parsed as Parsed<Result>;
    }
    return undefined;
  }

  keepParsed<Result>(parsed: Parsed<Result>): void {
    const known = this.parses.get(parsed.tokens[0]) ?? [];
    if (this.room <= 0) return;
    this.parses.set(parsed.tokens[0], keep(known, parsed));
    this.room -= parsed.tokens.length;
  }
}
