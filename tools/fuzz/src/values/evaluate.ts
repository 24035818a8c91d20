/** Runs a program by the languages' rules. Nothing here comes from the compiler. */
import type { Operation } from "./operations.js";
import {
  partsOf,
  scalarsOf,
  type Expression,
  type Program,
  type Routine,
  type Scalar,
  type Statement,
  type Type,
  type Variable,
} from "./syntax.js";

/** The languages leave the result open, at this expression if one is to blame. */
export class Undefined extends Error {
  readonly culprit: Expression | undefined;

  constructor(culprit?: Expression) {
    super("the result is undefined");
    this.culprit = culprit;
  }
}

/** One scalar in memory. It holds NaN until it is written. */
interface Cell {
  value: number;
}

type Jump = "break" | "continue" | number[] | undefined;

/** Floats stay such that every sum and product is exact, fused or not, and in any order. */
const isExact = (value: number): boolean => Math.abs(value) <= 256 && Number.isInteger(value * 16);

const WRAPS: Record<Scalar, (value: number) => number> = {
  int: (value) => value | 0,
  uint: (value) => value >>> 0,
  bool: (value) => Number(value !== 0),
  float: (value) => (isExact(value) ? value + 0 : NaN),
};

function fit(value: number[], at: Expression, type = at.type): number[] {
  const fitted = scalarsOf(type).map((scalar, i) => WRAPS[scalar](value[i] ?? value[0]));
  if (value.includes(NaN) || fitted.includes(NaN)) throw new Undefined(at);
  return fitted;
}

function partAt<T>(whole: T[], type: Type, index: number, at: Expression): T[] {
  const sizes = partsOf(type).map((part) => scalarsOf(part).length);
  if (!(index in sizes)) throw new Undefined(at);
  const start = sizes.slice(0, index).reduce((sum, size) => sum + size, 0);
  return whole.slice(start, start + sizes[index]);
}

const cellsOf = (value: number[]): Cell[] => value.map((each) => ({ value: each }));

class Machine {
  /** There is no recursion, so a variable has one place at a time. */
  readonly memory = new Map<Variable, Cell[]>();
  private readonly accesses: { cell: Cell; writes: boolean }[] = [];
  private readonly shortCircuits: boolean;

  constructor(shortCircuits: boolean) {
    this.shortCircuits = shortCircuits;
  }

  private read(place: Cell[], at: Expression): number[] {
    for (const cell of place) this.accesses.push({ cell, writes: false });
    const value = place.map((cell) => cell.value);
    if (value.includes(NaN)) throw new Undefined(at);
    return value;
  }

  private write(place: Cell[], value: number[]): number[] {
    for (const [i, cell] of place.entries()) {
      this.accesses.push({ cell, writes: true });
      cell.value = value[i];
    }
    return value;
  }

  /** Runs steps whose order is open: none may write what another reads or writes. */
  private unordered<T>(at: Expression, steps: (() => T)[]): T[] {
    const written = new Map<Cell, boolean>();
    return steps.map((step) => {
      const start = this.accesses.length;
      const result = step();
      const own = this.accesses.slice(start);
      if (own.some(({ cell, writes }) => written.has(cell) && (writes || written.get(cell))))
        throw new Undefined(at);
      for (const { cell, writes } of own) written.set(cell, writes || written.get(cell) === true);
      return result;
    });
  }

  /** A value that is no variable gets a place of its own. */
  private place(at: Expression): Cell[] {
    const [base, index] = at.operands;
    switch (at.kind) {
      case "variable": {
        const place = this.memory.get(at.variable);
        if (!place) throw new Undefined(at);
        return place;
      }
      case "member":
        return partAt(this.place(base), base.type, at.index, at);
      case "swizzle": {
        const place = this.place(base);
        return at.components.map((component) => place[component]);
      }
      case "index": {
        const [place, [{ value }]] = this.unordered(at, [
          () => this.touch(this.place(base)),
          () => cellsOf(this.value(index)),
        ]);
        return partAt(place, base.type, value, at);
      }
      default:
        return cellsOf(this.value(at));
    }
  }

  /** A compiler may read the place as soon as it has found it. */
  private touch(place: Cell[]): Cell[] {
    for (const cell of place) this.accesses.push({ cell, writes: false });
    return place;
  }

  private apply(at: Expression, operation: Operation, values: number[][]): number[] {
    const types = at.operands.map(({ type }) => type);
    return fit(operation.apply(values, types, at.type), at);
  }

  private unorderedValues(at: Expression): number[][] {
    const steps = at.operands.map((operand) => () => this.value(operand));
    return this.unordered(at, steps);
  }

  private value(at: Expression): number[] {
    const [first, second] = at.operands;
    switch (at.kind) {
      case "literal":
        return at.value;
      case "operation": {
        const values = at.operation.ordered
          ? at.operands.map((operand) => this.value(operand))
          : this.unorderedValues(at);
        return this.apply(at, at.operation, values);
      }
      case "assign": {
        const [place, source] = this.unordered(at, [
          () => (at.operation ? this.touch(this.place(first)) : this.place(first)),
          () => cellsOf(this.value(second)),
        ]);
        const value = source.map((cell) => cell.value);
        if (!at.operation) return this.write(place, value);
        return this.write(place, this.apply(at, at.operation, [this.read(place, at), value]));
      }
      case "step": {
        const place = this.place(first);
        const before = this.read(place, at);
        const after = before.map((each) => each + at.by);
        const written = this.write(place, fit(after, at));
        return at.prefix ? written : before;
      }
      case "call":
        return this.call(at.callee, at);
      case "construct":
        return at.operands.flatMap((operand) => this.value(operand));
      case "convert": {
        const value = this.value(first);
        const isFloatToUint =
          scalarsOf(first.type)[0] === "float" && scalarsOf(at.type)[0] === "uint";
        if (isFloatToUint && value.some((each) => each < 0)) throw new Undefined(at);
        return fit(value, at);
      }
      case "comma":
        this.value(first);
        return this.value(second);
      case "conditional":
      case "and":
      case "or": {
        const values = this.shortCircuits ? [] : this.unorderedValues(at);
        const operand = (index: number) => values[index] ?? this.value(at.operands[index]);
        const [condition] = operand(0);
        if (at.kind === "conditional") return operand(condition ? 1 : 2);
        return condition === Number(at.kind === "and") ? operand(1) : [condition];
      }
      default:
        return this.read(this.place(at), at);
    }
  }

  /** Arguments are taken in order, places included; the order of copying back is open. */
  private call({ parameters, body, result }: Routine, at: Expression): number[] {
    const taken = parameters.map(({ direction }, i) => {
      const place = this.place(at.operands[i]);
      const value = direction === "out" ? place.map(() => NaN) : this.read(place, at);
      return { place, copy: cellsOf(value), type: at.operands[i].type };
    });
    for (const [i, parameter] of parameters.entries()) this.memory.set(parameter, taken[i].copy);
    const returned = this.run(body);
    if (result && !Array.isArray(returned)) throw new Undefined();
    const copies = taken
      .filter((_, i) => parameters[i].direction !== "in")
      .map(
        ({ place, copy, type }) =>
          () =>
            this.write(place, fit(this.read(copy, at), at, type)),
      );
    this.unordered(at, copies);
    return Array.isArray(returned) ? returned : [];
  }

  run(block: readonly Statement[]): Jump {
    for (const statement of block) {
      const jump = this.execute(statement);
      if (jump) return jump;
    }
    return undefined;
  }

  private execute(statement: Statement): Jump {
    const { operands, blocks } = statement;
    const value = () => operands.flatMap((operand) => this.value(operand));
    switch (statement.kind) {
      case "declare":
        this.memory.set(
          statement.variable,
          cellsOf(
            operands.length > 0 ? value() : scalarsOf(statement.variable.type).map(() => NaN),
          ),
        );
        return undefined;
      case "evaluate":
        value();
        return undefined;
      case "if":
        return this.run(blocks[value()[0] ? 0 : 1]);
      case "switch": {
        const { labels } = statement;
        const [selector] = value();
        const start = labels.indexOf(labels.includes(selector) ? selector : null);
        const jump = start < 0 ? undefined : this.run(blocks.slice(start).flat());
        return jump === "break" ? undefined : jump;
      }
      case "for":
      case "while":
      case "do":
        for (let count = 0; ; count++) {
          const isTested = statement.kind !== "do" || count > 0;
          if (isTested && count >= value()[0]) return undefined;
          this.memory.set(statement.counter, cellsOf([count + Number(statement.kind === "while")]));
          const jump = this.run(blocks[0]);
          if (jump && jump !== "continue") return jump === "break" ? undefined : jump;
        }
      case "return":
        return value();
      default:
        return statement.kind;
    }
  }
}

/** What each member of the storage buffer holds at the end. */
export function evaluate(program: Program, shortCircuits: boolean): number[][] {
  const { storage, uniforms, globals, entries } = program;
  const machine = new Machine(shortCircuits);
  for (const variable of [...storage, ...uniforms])
    machine.memory.set(variable, cellsOf(variable.contents ?? []));
  machine.run(globals);
  for (const { body } of entries) machine.run(body);
  return storage.map((variable) => machine.memory.get(variable)!.map((cell) => cell.value));
}
