/**
 * Token-level mutation of GLSL and HLSL. Most changes keep the syntax whole, because a shader that
 * stops in the parser tests nothing behind it.
 */
import type { Random } from "./random.js";

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
/** Each token takes the space before it along. */
const TOKEN = /\s*(?:\d*\.\d[\w.]*|\w+|[-+*/%<>=!&|^]+|\S)/g;

const words = (text: string): string[] => text.split(" ");

const NUMBERS = words(
  "0 1 2 3 5 -1 0u 32 255 65536 2147483647 0x80000000 4294967295u 0.0 0.5 1e39",
);
const OPERATORS = words("+ - * / % << >> & | ^ && || < == != = += *= <<= , ++ ! ~");
const PUNCTUATION = words('( ) [ ] { } ; , . ? : # ## \\ " < >');
const KEYWORDS = words(
  "const in out inout uniform static precise flat highp mediump shared struct void bool int uint " +
    "float double if else for while do switch case default break continue return discard",
);
/** `$` stands for the name, and `@` for another one of the shader. */
const WRAPPERS = words(
  "$[0] $[@] $[] $[2][2] $.x $.yx $.@ $.length() $() $(@) @($) (-$) (!$) ($++) ($=$) ($=@) ($+@) " +
    "($*2) ($==$) (@,$) (true?$:$) (@?$:@) ((@)$) {$} {$,@}",
);

type Mutation = (tokens: string[], at: number, random: Random) => void;

const isName = (token: string): boolean => /^\s*[a-z_]/i.test(token);
const isNumber = (token: string): boolean => /^\s*\.?\d/.test(token);

function replace(tokens: string[], at: number, text: string): void {
  tokens[at] = (/^\s*/.exec(tokens[at])?.[0] || " ") + text;
}

/** The first place from `at` on, going round, whose token passes; else `at`. */
function seek(tokens: string[], at: number, test: (token: string) => boolean): number {
  for (let i = 0; i < tokens.length; i++) {
    if (test(tokens[(at + i) % tokens.length])) return (at + i) % tokens.length;
  }
  return at;
}

function anyName(tokens: string[], random: Random): string {
  return tokens[seek(tokens, random.below(tokens.length), isName)].trim();
}

/** The tokens after one semicolon, up to and with the next. */
function statementAt(tokens: string[], at: number): [start: number, end: number] {
  const isEnd = (token: string): boolean => token.endsWith(";");
  const start = seek(tokens, at, isEnd) + 1;
  return [start, Math.max(start, seek(tokens, start, isEnd) + 1)];
}

const swapName: Mutation = (tokens, at, random) =>
  replace(tokens, seek(tokens, at, isName), anyName(tokens, random));

const wrapName: Mutation = (tokens, at, random) => {
  const place = seek(tokens, at, isName);
  const fill = (mark: string) => (mark === "$" ? tokens[place].trim() : anyName(tokens, random));
  replace(tokens, place, random.pick(WRAPPERS).replace(/[$@]/g, fill));
};

const MUTATIONS: readonly Mutation[] = [
  swapName,
  swapName,
  wrapName,
  wrapName,
  wrapName,
  (tokens, at, random) => replace(tokens, seek(tokens, at, isNumber), random.pick(NUMBERS)),
  (tokens, at, random) => {
    const place = seek(tokens, at, (token) => OPERATORS.includes(token.trim()));
    replace(tokens, place, random.pick(OPERATORS));
  },
  (tokens, at) => replace(tokens, seek(tokens, at, isName), "misspelt"),
  // vec3 becomes vec2, float4x4 becomes float4x1.
  (tokens, at, random) => {
    const place = seek(tokens, at, (token) => isName(token) && /\d$/.test(token));
    tokens[place] = tokens[place].replace(/\d$/, String(1 + random.below(4)));
  },
  (tokens, at, random) => replace(tokens, seek(tokens, at, isName), random.pick(KEYWORDS)),
  (tokens, at, random) =>
    tokens.splice(statementAt(tokens, at)[0], 0, ` ${random.pick(KEYWORDS)} `),
  (tokens, at, random) => tokens.splice(at, random.below(2), random.pick(PUNCTUATION)),
  (tokens, at, random) => tokens.splice(at, 1 + random.below(3), ""),
  (tokens, at) => {
    const [start, end] = statementAt(tokens, at);
    tokens.splice(start, end - start, "");
  },
  (tokens, at, random) => {
    const copy = tokens.slice(...statementAt(tokens, random.below(tokens.length)));
    tokens.splice(statementAt(tokens, at)[0], 0, copy.join(""));
  },
];

export function mutateSource(source: string, random: Random): string {
  const tokens: string[] = source.replace(COMMENT, " ").match(TOKEN) ?? [""];
  const count = random.oneIn(4) ? 2 + random.below(3) : 1;
  for (let i = 0; i < count; i++)
    random.pick(MUTATIONS)(tokens, random.below(tokens.length), random);
  return `${tokens.join("")}\n`;
}
