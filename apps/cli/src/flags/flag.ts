/** A command's flags are one table, which drives parsing, `--help` and the reference page. */
import { closestName } from "@x/diagnostics";
import { CommandError } from "../io.js";

export interface Flag<Settings> {
  readonly names: readonly string[];
  /** How help shows what follows the name. */
  readonly operands?: string;
  /** Names that a value may follow without a space: `-I`, `-fshader-stage=`. */
  readonly prefixes?: readonly string[];
  readonly help: string;
  apply(settings: Settings, args: Arguments): void;
}

export interface FlagGroup<Settings> {
  readonly title: string;
  readonly flags: readonly Flag<Settings>[];
}

const WHOLE_NUMBER = /^\d{1,10}$/;

/** The words after a flag. A value that is joined to the flag comes first. */
export class Arguments {
  private readonly words: readonly string[];
  private next = 0;
  flag = "";
  joined: string | null = null;

  constructor(words: readonly string[]) {
    this.words = words;
  }

  peek(): string | undefined {
    return this.joined ?? this.words.at(this.next);
  }

  text(what = "a value"): string {
    const word = this.peek();
    if (word === undefined) throw new CommandError(`${this.flag} needs ${what}`);
    if (this.joined === null) this.next++;
    this.joined = null;
    return word;
  }

  /** Looks `ahead` words past the next one. */
  hasNumber(ahead = 0): boolean {
    return WHOLE_NUMBER.test((ahead === 0 ? this.peek() : this.words.at(this.next + ahead)) ?? "");
  }

  number(): number {
    const word = this.text("a number");
    if (!WHOLE_NUMBER.test(word))
      throw new CommandError(`${this.flag} needs a number, not '${word}'`);
    return Number(word);
  }

  choice<Word extends string>(choices: readonly Word[]): Word {
    const expected = `one of ${choices.join(", ")}`;
    const word = this.text(expected);
    const found = choices.find((choice) => choice === word);
    if (!found) throw new CommandError(`${this.flag} needs ${expected}, not '${word}'`);
    return found;
  }
}

/** The words of a line, where quotes keep a word together. */
export function splitWords(text: string): string[] {
  return (text.match(/(?:"[^"]*"|[^\s"])+/g) ?? []).map((word) => word.replaceAll('"', ""));
}

function unknownFlag<Settings>(word: string, flags: readonly Flag<Settings>[]): CommandError {
  const suggestion = closestName(
    word,
    flags.flatMap(({ names }) => names),
  );
  return new CommandError(
    `unknown option '${word}'${suggestion ? `; did you mean '${suggestion}'?` : ""}`,
  );
}

/** Long options are not case-sensitive in glslang. */
function isNamed<Settings>({ names }: Flag<Settings>, word: string): boolean {
  if (!word.startsWith("--")) return names.includes(word);
  const name = word.toLowerCase();
  return names.some((known) => known.toLowerCase() === name);
}

/** A word is a flag's name, a prefix with its value, or a long name with `=` and its value. */
function matchFlag<Settings>(
  word: string,
  flags: readonly Flag<Settings>[],
): { flag: Flag<Settings>; name: string; joined: string | null } | undefined {
  const exact = flags.find((flag) => isNamed(flag, word));
  if (exact) return { flag: exact, name: word, joined: null };
  for (const flag of flags) {
    const prefix = flag.prefixes?.find((each) => word.startsWith(each));
    if (prefix) return { flag, name: prefix, joined: word.slice(prefix.length) };
  }
  const [, name, joined] = /^(--[^=]+)=(.+)$/s.exec(word) ?? [];
  if (!name) return undefined;
  const flag = flags.find((each) => each.operands !== undefined && isNamed(each, name));
  return flag && { flag, name, joined };
}

/** Applies each flag to `settings`, and hands over the other words as they come. */
export function parseFlags<Settings>(
  words: readonly string[],
  groups: readonly FlagGroup<Settings>[],
  settings: Settings,
  onOperand: (word: string) => void,
  respell = (word: string): string => word,
): void {
  const flags = groups.flatMap((group) => group.flags);
  const args = new Arguments(words);
  while (args.peek() !== undefined) {
    const word = respell(args.text());
    if (!word.startsWith("-") || word === "-") {
      onOperand(word);
      continue;
    }
    const match = matchFlag(word, flags);
    if (!match) throw unknownFlag(word, flags);
    args.flag = match.name;
    args.joined = match.joined;
    match.flag.apply(settings, args);
    if (args.joined !== null) throw unknownFlag(word, flags);
  }
}
