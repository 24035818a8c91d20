/**
 * Makes constants of the operands that must be constant, such as a texel offset, where the source
 * computes them from a loop's counter, a local or a parameter: it unrolls those loops, and copies
 * those functions for each value.
 */
import {
  constantNode,
  isNumeric,
  loopNode,
  symbolNode,
  walkTree,
  type Call,
  type Expression,
  type FunctionDefinition,
  type Loop,
  type Node,
  type Sequence,
  type Statement,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { assign, block, bool } from "../tree/build.js";
import { countWrites, isByReference, isLocal } from "../tree/effects.js";
import { applyOperator, evaluate } from "../tree/evaluate.js";
import {
  functionsOf,
  specializeCalls,
  type KnownArgument,
  type Specialization,
} from "../tree/functions.js";
import { countingOf, hasJump, withStep } from "../tree/loops.js";
import { constantOperands } from "../tree/operations.js";
import { childrenOf, rewrite, someNode, walkUnit, withChildren } from "../tree/rewrite.js";

/** The most copies of a statement, however many loops are around it. */
const MAX_ITERATIONS = 1024;

type Known = Map<Variable, readonly number[]>;

interface Unroller {
  /** The variables that a constant operand is computed from, by their place in the source. */
  readonly needed: ReadonlySet<number>;
  readonly writes: ReadonlyMap<Variable, number>;
  readonly known: Known;
}

/** Positions stay the same in the copies of a function. */
function neededVariables(unit: Unit): Set<number> {
  const needed = new Set<number>();
  const need = (value: Expression): void =>
    walkTree(value, (node) => {
      if (node.kind === "symbol") needed.add(node.variable.at);
    });
  const functions = functionsOf(unit);
  walkUnit(unit, (node) => {
    if (node.kind === "builtin") constantOperands(node).forEach(need);
  });
  for (let size = 0; size < needed.size;) {
    size = needed.size;
    walkUnit(unit, (node) => {
      if (
        node.kind === "assign" &&
        node.left.kind === "symbol" &&
        needed.has(node.left.variable.at)
      )
        need(node.right);
      if (node.kind !== "call") return;
      const parameters = functions.get(node.callee.mangledName)?.signature.parameters ?? [];
      for (const [i, { at }] of parameters.entries()) if (needed.has(at)) need(node.args[i]);
    });
  }
  return needed;
}

function constantOf({ type, at }: Expression, values: readonly number[]): Expression {
  const isBool = isNumeric(type) && type.scalar === "bool";
  return constantNode(type, isBool ? values.map(Boolean) : values, at);
}

/** What a statement, or a list of one, assigns to a whole variable. */
function initialization(node: Statement | null | undefined): [Variable, Expression] | null {
  if (node?.kind === "sequence")
    return node.statements.length === 1 ? initialization(node.statements[0]) : null;
  if (node?.kind === "declaration") return initialization(node.initializer);
  if (node?.kind !== "assign" || node.op !== "assign" || node.left.kind !== "symbol") return null;
  return [node.left.variable, node.right];
}

/** The counter's value in each iteration, and then its last. */
function iterationsOf(
  { needed, known }: Unroller,
  loop: Loop,
  before: readonly Statement[],
  budget: number,
): number[][] | null {
  const counting = countingOf(loop);
  const initial =
    counting && initialization(before.findLast((each) => countWrites(each).has(counting.counter)));
  if (!counting || initial?.[0] !== counting.counter || !needed.has(counting.counter.at))
    return null;
  const { counter, test, op, amount } = counting;
  const trial = new Map(known);
  const values: number[][] = [];
  let value = evaluate(initial[1], known);
  for (
    ;
    value && values.length <= budget;
    value = applyOperator(counter.type, op, value, evaluate(amount, known))
  ) {
    values.push([...value]);
    const goesOn = evaluate(test, trial.set(counter, value));
    if (!goesOn?.[0]) return goesOn && values;
  }
  return null;
}

function once(statements: Statement[], { at }: Loop): Statement {
  return loopNode(false, bool(false, at), block(statements, at), null, at);
}

function unrolled(
  unroller: Unroller,
  loop: Loop,
  before: readonly Statement[],
  budget: number,
): Statement | null {
  const [values, counting, { body, at }] = [
    iterationsOf(unroller, loop, before, budget),
    countingOf(loop),
    loop,
  ];
  if (!values || !counting || !body) return null;
  const [breaks, continues] = [hasJump(body, "break"), hasJump(body, "continue")];
  if (breaks && continues) return null;
  const { counter } = counting;
  const symbol = symbolNode(counter, at);
  const steps = values.flatMap((value, i) => {
    const count = assign(symbol, constantOf(symbol, value));
    if (i === values.length - 1) return [count];
    const known = new Map(unroller.known).set(counter, value);
    const copy = fold({ ...unroller, known }, body, Math.floor(budget / (values.length - 1)));
    return [count, continues ? once([copy], loop) : { ...block([copy], at), scope: true }];
  });
  return breaks ? once(steps, loop) : block(steps, at);
}

function foldSequence(unroller: Unroller, node: Sequence, budget: number): Sequence {
  const statements = node.statements.map(
    (statement, i) =>
      (statement.kind === "loop" &&
        unrolled(unroller, withStep(statement), node.statements.slice(0, i), budget)) ||
      fold(unroller, statement, budget),
  );
  return { ...node, statements };
}

function foldOperands({ needed, known }: Unroller, root: Statement): Statement {
  return rewrite(root, (node) => {
    if (node.kind !== "builtin" && node.kind !== "call") return undefined;
    const wanted =
      node.kind === "builtin"
        ? constantOperands(node)
        : node.args.filter((_, i) => {
            const parameter = node.callee.parameters[i];
            return needed.has(parameter.at) && !isByReference(parameter);
          });
    const args = node.args.map((argument) => {
      const values = wanted.includes(argument) && evaluate(argument, known);
      return values ? constantOf(argument, values) : argument;
    });
    return { ...node, args };
  });
}

function fold(unroller: Unroller, node: Statement, budget: number): Statement {
  if (node.kind === "sequence") return foldSequence(unroller, node, budget);
  const initial = node.kind === "declaration" && initialization(node);
  if (initial && unroller.writes.get(initial[0]) === 1 && isLocal(initial[0])) {
    const values = evaluate(initial[1], unroller.known);
    if (values) unroller.known.set(initial[0], values);
  }
  const declares = (part: Node): boolean => part.kind === "loop" || part.kind === "declaration";
  if ("type" in node || node.kind === "declaration" || !someNode(node, declares))
    return foldOperands(unroller, node);
  return withChildren(
    node,
    childrenOf(node).map((child) => fold(unroller, child, budget)),
  );
}

function specializationOf(
  needed: ReadonlySet<number>,
  call: Call,
  callee: FunctionDefinition,
): Specialization | null {
  const known = new Map<Variable, KnownArgument>();
  const keys = callee.signature.parameters.map((parameter, i) => {
    const value = call.args[i];
    if (
      !needed.has(parameter.at) ||
      value.kind !== "constant" ||
      countWrites(callee).has(parameter)
    )
      return "";
    known.set(parameter, { value, parameters: [] });
    return value.values.join(" ");
  });
  const args = call.args.filter((_, i) => !keys[i]);
  return known.size > 0 ? { key: keys.join(), known, args } : null;
}

export function unrollForConstants(unit: Unit): Unit {
  const needed = neededVariables(unit);
  if (needed.size === 0) return unit;
  return specializeCalls(
    unit,
    (call, callee) => specializationOf(needed, call, callee),
    (definition) => {
      const unroller = { needed, writes: countWrites(definition), known: new Map() };
      return {
        ...definition,
        body: definition.body && foldSequence(unroller, definition.body, MAX_ITERATIONS),
      };
    },
  );
}
