/** Statements. */
import { NO_POSITION } from "@x/diagnostics";
import {
  branchNode,
  ERROR,
  ifNode,
  loopNode,
  sequenceNode,
  VOID,
  type Expression,
  type If,
  type LoopControl,
  type SelectionControl,
  type Sequence,
  type Statement,
} from "@x/intermediate";
import type * as syntax from "../syntax/index.js";
import { SPIRV_1_6 } from "./constants.js";
import { inScope, type Context, type FunctionState } from "./context.js";
import { returnCounters } from "./counters.js";
import { attributeName } from "./declarations/attributes.js";
import { checkDeclaration } from "./declarations/index.js";
import { checkInitializer } from "./declarations/initializers.js";
import { declareVariables } from "./declarations/variables.js";
import { checkExpression, convertToCondition, invalid } from "./expressions/index.js";
import { gatherFlattened } from "./flatten.js";
import { misplaced, missingReturnValue, voidReturnValue } from "./messages.js";
import { checkSwitch } from "./switch.js";
import { createScope } from "./symbols.js";
import { spellType } from "./types/spell.js";

/** Null if none of them does anything. */
export function checkStatements(
  context: Context,
  nodes: readonly syntax.Statement[],
): Sequence | null {
  const statements = Array<Statement>(nodes.length);
  let count = 0;
  for (let i = 0; i < nodes.length; i++) {
    const statement = checkStatement(context, nodes[i]);
    if (statement) statements[count++] = statement;
  }
  if (count === 0) return null;
  return sequenceNode(count < nodes.length ? statements.slice(0, count) : statements, NO_POSITION);
}

export function checkStatement(context: Context, node: syntax.Statement): Statement | null {
  const state = context.current;
  if (!state) return null;
  switch (node.kind) {
    case "expressionStatement":
      return node.expression && checkExpression(context, node.expression);
    case "variables":
      return declareVariables(context, node);
    case "block":
    case "if":
    case "switch":
    case "while":
    case "do":
      return checkScoped(context, state, node);
    case "for":
      return checkFor(context, state, node);
    case "jump":
      return node.keyword === "return"
        ? checkReturn(context, state, node)
        : checkJump(context, state, node, node.keyword);
    case "case":
      context.log.report(misplaced, node, "a label", "directly in a switch");
      return null;
    default:
      return checkDeclaration(context, node);
  }
}

/** Checks a statement in a scope of its own. */
function checkScoped(
  context: Context,
  state: FunctionState,
  node: syntax.Statement,
): Statement | null {
  const outer = context.scope;
  context.scope = createScope("block", outer);
  const statement = checkInScope(context, state, node);
  context.scope = outer;
  return statement;
}

function checkInScope(
  context: Context,
  state: FunctionState,
  node: syntax.Statement,
): Statement | null {
  switch (node.kind) {
    case "block": {
      const block = checkStatements(context, node.statements);
      if (block) block.scope = true;
      return block;
    }
    case "if":
      return checkIf(context, state, node);
    case "switch":
      return checkSwitch(context, state, node);
    case "while":
    case "do":
      return checkWhile(context, state, node);
    default:
      return checkStatement(context, node);
  }
}

/** A condition that declares a variable has the value of its initialization. */
export function checkControlValue(context: Context, node: syntax.Condition): Expression {
  if (node.kind !== "variables") return checkExpression(context, node);
  const declared = checkDeclaration(context, node);
  const [step] = declared?.kind === "sequence" ? declared.statements : [];
  const value = step?.kind === "declaration" ? step.initializer : step;
  if (value?.kind === "assign") return value;
  const [declarator] = node.declarators;
  const entity = declarator && context.scope.entities.get(declarator.name);
  return entity?.kind === "variable" && entity.variable.values
    ? checkExpression(context, { ...declarator, kind: "identifier" })
    : invalid(node.at);
}

function checkCondition(context: Context, node: syntax.Condition): Expression {
  return convertToCondition(context, checkControlValue(context, node), node);
}

export function selectionControl(attributes: readonly syntax.Attribute[]): SelectionControl {
  if (attributes.length === 0) return "none";
  const names = attributes.map(attributeName);
  return names.includes("flatten") ? "flatten" : names.includes("branch") ? "dontFlatten" : "none";
}

function loopControl(attributes: readonly syntax.Attribute[]): LoopControl {
  const names = attributes.map(attributeName);
  return names.includes("unroll")
    ? { unroll: true }
    : names.includes("loop")
      ? { dontUnroll: true }
      : {};
}

function checkArm(context: Context, state: FunctionState, node: syntax.If): If {
  const condition = checkCondition(context, node.condition);
  const arm = ifNode(condition, checkScoped(context, state, node.whenTrue), null, node.at);
  arm.control = selectionControl(node.attributes);
  return arm;
}

function checkIf(context: Context, state: FunctionState, node: syntax.If): Statement {
  const first = checkArm(context, state, node);
  let last = first;
  let rest = node.whenFalse;
  for (; rest?.kind === "if"; rest = rest.whenFalse) {
    if (rest.condition.kind === "variables") context.scope = createScope("block", context.scope);
    last = last.whenFalse = checkArm(context, state, rest);
  }
  last.whenFalse = rest && checkScoped(context, state, rest);
  return first;
}

function checkLoopBody(
  context: Context,
  state: FunctionState,
  node: syntax.Statement,
): Statement | null {
  state.loopDepth++;
  const body = checkScoped(context, state, node);
  state.loopDepth--;
  return body;
}

function checkWhile(context: Context, state: FunctionState, node: syntax.While): Statement {
  const testFirst = node.kind === "while";
  const before = testFirst ? checkCondition(context, node.condition) : null;
  const body = checkLoopBody(context, state, node.body);
  const loop = loopNode(
    testFirst,
    before ?? checkCondition(context, node.condition),
    body,
    null,
    node.at,
  );
  loop.control = loopControl(node.attributes);
  return loop;
}

function checkFor(context: Context, state: FunctionState, node: syntax.For): Statement {
  const scope = createScope("block", context.scope);
  const result = inScope(context, scope, () => {
    const initializer = checkStatement(context, node.initializer);
    const condition = node.condition && checkCondition(context, node.condition);
    const step = node.step && checkExpression(context, node.step);
    const loop = loopNode(true, condition, checkLoopBody(context, state, node.body), step, node.at);
    loop.control = loopControl(node.attributes);
    if (initializer?.kind === "sequence")
      return sequenceNode([...initializer.statements, loop], initializer.at);
    if (!initializer) return sequenceNode([loop], NO_POSITION);

    const isList =
      "args" in initializer ||
      "steps" in initializer ||
      (initializer.kind === "binary" && initializer.op === "comma");
    return sequenceNode(
      [initializer, loop],
      isList && context.dialect.quirks.unplacedLoops ? NO_POSITION : node.at,
    );
  });
  if (context.dialect.leakyForScope) context.scope.imports = [scope, ...context.scope.imports];
  return result;
}

function checkReturn(context: Context, state: FunctionState, node: syntax.Jump): Statement {
  const { signature } = state.function;
  const type = signature.returnType;
  state.returnsValue = true;
  if (!node.value) {
    if (type !== VOID && type !== ERROR)
      context.log.report(missingReturnValue, node, spellType(context, type));
    return branchNode("return", null, node.at);
  }
  if (type !== VOID) {
    const value = gatherFlattened(context, checkInitializer(context, node.value, type), node.at);
    return branchNode("return", returnCounters(context, signature, value, node.at), node.at);
  }
  const value = checkExpression(context, node.value);
  if (value.type !== VOID && value.type !== ERROR && !context.expressions.voidCalls.has(value))
    context.log.report(voidReturnValue, node);
  return sequenceNode([value, branchNode("return", null, node.at)], node.at);
}

function checkJump(
  context: Context,
  state: FunctionState,
  node: syntax.Jump,
  keyword: "break" | "continue" | "discard",
): Statement {
  if (keyword === "discard") {
    const canDemote =
      context.unit.target.spirvVersion >= SPIRV_1_6 ||
      context.options.allowedExtensions?.includes("SPV_EXT_demote_to_helper_invocation");
    return branchNode(
      context.dialect.discardDemotes && canDemote ? "demote" : "discard",
      null,
      node.at,
    );
  }
  const isBreak = keyword === "break";
  if (state.loopDepth === 0 && !(isBreak && state.switchDepth > 0)) {
    context.log.report(
      misplaced,
      node,
      `'${keyword}'`,
      isBreak ? "in a loop or a switch" : "in a loop",
    );
  }
  return branchNode(keyword, null, node.at);
}
