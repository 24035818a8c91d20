/** The integer expressions of `#if`, `#elif` and `#line`, in 32 bits or Clang's 64. Macros are expanded. */
import { LIMITS, type Definition } from "@x/diagnostics";
import { findHeader } from "./include.js";
import { integerMagnitude } from "./literals.js";
import { findMacro } from "./macro.js";
import * as messages from "./messages.js";
import { reportInvalid } from "./output.js";
import { halt, hasFeature, relaxable, requireFeature, type State } from "./state.js";
import { spell, type Token, type TokenKind } from "./token.js";

type Operator = readonly [
  precedence: number,
  apply: (a: bigint, b: bigint, bits: number) => bigint | boolean,
];

const BINARY: { readonly [Kind in TokenKind]?: Operator } = {
  "||": [1, (a, b) => a !== 0n || b !== 0n],
  "&&": [2, (a, b) => a !== 0n && b !== 0n],
  "|": [3, (a, b) => a | b],
  "^": [4, (a, b) => a ^ b],
  "&": [5, (a, b) => a & b],
  "==": [6, (a, b) => a === b],
  "!=": [6, (a, b) => a !== b],
  "<": [7, (a, b) => a < b],
  ">": [7, (a, b) => a > b],
  "<=": [7, (a, b) => a <= b],
  ">=": [7, (a, b) => a >= b],
  "<<": [8, (a, b, bits) => a << (b & BigInt(bits - 1))],
  ">>": [8, (a, b, bits) => a >> (b & BigInt(bits - 1))],
  "+": [9, (a, b) => a + b],
  "-": [9, (a, b) => a - b],
  "*": [10, (a, b) => a * b],
  "/": [10, (a, b) => b && a / b],
  "%": [10, (a, b) => b && a % b],
};

const UNARY: { readonly [Kind in TokenKind]?: (a: bigint) => bigint } = {
  "+": (a) => a,
  "-": (a) => -a,
  "~": (a) => ~a,
  "!": (a) => (a === 0n ? 1n : 0n),
};

export class Evaluator {
  private readonly state: State;
  private readonly directive: Token;
  private readonly tokens: readonly Token[];
  private index = 0;
  private depth = 0;
  /** Whether an error was reported. There is at most one for a line. */
  failed = false;

  constructor(state: State, directive: Token, tokens: readonly Token[]) {
    this.state = state;
    this.directive = directive;
    this.tokens = tokens;
  }

  /** The first token that no expression has taken. */
  get next(): Token | undefined {
    return this.failed || this.index >= this.tokens.length ? undefined : this.tokens[this.index];
  }

  /** An operand that is not `live` is skipped by `&&`, `||` or `?:`, and causes no value's error. */
  expression(live = true): bigint {
    const condition = this.binary(1, live);
    const question = this.next;
    if (question?.kind !== "?") return condition;
    requireFeature(this.state, "conditional-operator", question);
    this.index++;
    this.descend();
    const whenTrue = this.expression(live && condition !== 0n);
    this.expect(":");
    const whenFalse = this.expression(live && condition === 0n);
    this.depth--;
    return condition !== 0n ? whenTrue : whenFalse;
  }

  private get bits(): number {
    return this.state.dialect.clang ? 64 : 32;
  }

  private wrap(value: bigint): bigint {
    return BigInt.asIntN(this.bits, value);
  }

  private descend(): void {
    if (++this.depth > LIMITS.nesting.max) halt(this.state, "nesting", this.directive);
  }

  private binary(weakest: number, live: boolean): bigint {
    this.descend();
    let left = this.unary(live);
    for (let token = this.next; token; token = this.next) {
      const operator = BINARY[token.kind];
      if (!operator || operator[0] < weakest) break;
      this.index++;
      const decided = token.kind === (left === 0n ? "&&" : "||");
      const right = this.binary(operator[0] + 1, live && !decided);
      if (live && right === 0n && (token.kind === "/" || token.kind === "%")) {
        this.fail(messages.divisionByZero, token);
      }
      const value = operator[1](left, right, this.bits);
      left = value === true ? 1n : value === false ? 0n : this.wrap(value);
    }
    this.depth--;
    return left;
  }

  private unary(live: boolean): bigint {
    const token = this.next;
    const operator = token && UNARY[token.kind];
    if (operator) {
      this.index++;
      return this.wrap(operator(this.binary(Infinity, live)));
    }
    if (this.accept("(")) {
      const value = this.expression(live);
      this.expect(")");
      return value;
    }
    if (token && this.accept("integer")) return this.wrap(integerMagnitude(token.text));
    if (!token || !this.accept("identifier")) return this.expected("an integer expression");
    if (token.text === "defined") return this.defined();
    if (token.text === "__has_include" && this.state.dialect.clang) return this.hasInclude();
    if (live && !hasFeature(this.state, "undefined-in-condition"))
      this.state.log.report(
        relaxable(this.state, messages.undefinedInCondition),
        token,
        token.text,
      );
    return token.text === "true" && this.state.dialect.cTokens ? 1n : 0n;
  }

  private defined(): bigint {
    const parenthesized = this.accept("(");
    const name = this.next;
    if (!name || !this.accept("identifier")) return this.expected("a macro's name");
    if (parenthesized) this.expect(")");
    return findMacro(this.state, name) ? 1n : 0n;
  }

  private hasInclude(): bigint {
    this.expect("(");
    const start = this.index;
    while (this.next && this.next.kind !== ")") this.index++;
    const header = spell(this.tokens.slice(start, this.index));
    if (!/^(".+"|<.+>)$/.test(header)) return this.expected("a file's name");
    this.expect(")");
    return findHeader(this.state, header) ? 1n : 0n;
  }

  private accept(kind: TokenKind): boolean {
    if (this.next?.kind !== kind) return false;
    this.index++;
    return true;
  }

  private expect(kind: TokenKind): void {
    if (!this.accept(kind)) this.expected(`'${kind}'`);
  }

  private expected(what: string): bigint {
    const token = this.next;
    if (token?.kind === "invalid") {
      reportInvalid(this.state, token);
      this.failed = true;
    }
    this.fail(messages.expectedInDirective, token ?? this.directive, what);
    return 0n;
  }

  private fail<Args extends unknown[]>(
    definition: Definition<[string, ...Args]>,
    where: Token,
    ...args: Args
  ): void {
    if (!this.failed) this.state.log.report(definition, where, this.directive.text, ...args);
    this.failed = true;
  }
}
