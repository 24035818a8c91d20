/**
 * WGSL refuses a barrier unless it can prove that all invocations reach it together. It trusts less
 * than is true, so this finds the conditions that decide whether a barrier runs, and sorts them.
 */
import {
  isExpression,
  operationOf,
  walkTree,
  type BuiltIn,
  type Expression,
  type FunctionDefinition,
  type If,
  type Loop,
  type Node,
  type Statement,
  type Switch,
  type Unit,
  type Variable,
} from "@x/intermediate";
import {
  childrenOf,
  functionsOf,
  isByReference,
  isLocal,
  rootVariable,
  someNode,
  targetsOf,
  Unsupported,
} from "@x/lower";

/** WGSL proves that a value is the same in all invocations, or it is so unproven, or it may differ. */
const Level = { proven: 0, unproven: 1, varying: 2 } as const;

/** The ways in which some invocations may have left a statement, each with the level of what decides it. */
type Exits = Record<"return" | "break" | "continue", number>;

const NO_EXITS: Exits = { return: 0, break: 0, continue: 0 };

const UNIFORM_INPUTS: readonly (BuiltIn | null)[] = [
  "WorkgroupId",
  "NumWorkgroups",
  "WorkgroupSize",
  "SubgroupSize",
  "NumSubgroups",
];

interface Analysis {
  readonly functions: Map<string, FunctionDefinition>;
  /** Of variables, of functions' results by their definitions, and of the flow into functions by name. */
  readonly levels: Map<Variable | FunctionDefinition | string, number>;
  readonly waits: (node: Node) => boolean;
  definition: FunctionDefinition | null;
  changed: boolean;
}

function raise(
  analysis: Analysis,
  key: Variable | FunctionDefinition | string,
  level: number,
): void {
  if (level <= (analysis.levels.get(key) ?? 0)) return;
  analysis.levels.set(key, level);
  analysis.changed = true;
}

/** Memory gives all invocations the same value from the same address, or they race. */
function variableLevel({ levels }: Analysis, variable: Variable): number {
  const { storage, builtIn } = variable.qualifier;
  if (storage === "input") return UNIFORM_INPUTS.includes(builtIn) ? Level.unproven : Level.varying;
  if (storage === "shared" || storage === "buffer") return Level.unproven;
  const isTrusted = storage !== "global" && !isByReference(variable);
  return Math.max(levels.get(variable) ?? 0, isTrusted ? Level.proven : Level.unproven);
}

function ownLevel(analysis: Analysis, node: Node): number {
  if (node.kind === "symbol") return variableLevel(analysis, node.variable);
  if (node.kind === "builtin") {
    const { effect } = operationOf(node);
    const differs = effect === "collective" || (effect === "writes" && node.op !== "atomicLoad");
    return differs
      ? Level.varying
      : effect === "none" && !node.args.some(({ type }) => type.kind === "image")
        ? Level.proven
        : Level.unproven;
  }
  const callee = node.kind === "call" && analysis.functions.get(node.callee.mangledName);
  return callee ? Math.max(Level.unproven, analysis.levels.get(callee) ?? 0) : Level.proven;
}

function levelOf(analysis: Analysis, root: Expression): number {
  let level = 0;
  walkTree(root, (node) => void (level = Math.max(level, ownLevel(analysis, node))));
  return level;
}

function visitExpression(analysis: Analysis, root: Expression, flow: number): void {
  if (root.kind === "compound") return root.steps.forEach((step) => visit(analysis, step, flow));
  walkTree(root, (node) => {
    if (!isExpression(node)) return;
    if (node.kind === "builtin" && flow === Level.varying && analysis.waits(node))
      throw new Unsupported(
        "barriers that only some invocations of a workgroup may reach",
        node.at,
      );
    const parameters = node.kind === "call" ? node.callee.parameters : [];
    if (node.kind === "call") {
      raise(
        analysis,
        node.callee.mangledName,
        flow === Level.varying && waitsIn(analysis, node) ? flow : 0,
      );
      parameters.forEach((parameter, i) =>
        raise(analysis, parameter, Math.max(flow, levelOf(analysis, node.args[i]))),
      );
      if (flow === Level.varying) markWritesOf(analysis, node.callee.mangledName);
    }
    for (const target of targetsOf(node)) {
      const variable = rootVariable(target);
      const passed =
        node.kind === "call" ? variableLevel(analysis, parameters[node.args.indexOf(target)]) : 0;
      if (variable) raise(analysis, variable, Math.max(flow, passed, levelOf(analysis, node)));
    }
  });
}

/** What a function writes differs afterward, if only some invocations call it. */
function markWritesOf(analysis: Analysis, name: string): void {
  if (analysis.levels.has(`writes ${name}`)) return;
  raise(analysis, `writes ${name}`, Level.varying);
  const definition = analysis.functions.get(name);
  if (!definition) return;
  walkTree(definition, (node) => {
    if (node.kind === "call") markWritesOf(analysis, node.callee.mangledName);
    for (const variable of targetsOf(node).map(rootVariable))
      if (variable && !isLocal(variable)) raise(analysis, variable, Level.varying);
  });
}

const waitsIn = (analysis: Analysis, root: Node): boolean => someNode(root, analysis.waits);

const join = (a: Exits, b: Exits): Exits => ({
  return: Math.max(a.return, b.return),
  break: Math.max(a.break, b.break),
  continue: Math.max(a.continue, b.continue),
});

function conditionOf(node: If | Switch | Loop): Expression | null {
  return node.kind === "switch" ? node.selector : node.condition;
}

function visit(analysis: Analysis, node: Statement | null, flow: number): Exits {
  if (!node || node.kind === "case") return NO_EXITS;
  if (isExpression(node)) return (visitExpression(analysis, node, flow), NO_EXITS);
  if (node.kind === "declaration") return visit(analysis, node.initializer, flow);
  if (node.kind === "sequence")
    return node.statements.reduce(
      (exits, statement) =>
        join(exits, visit(analysis, statement, Math.max(flow, ...Object.values(exits)))),
      NO_EXITS,
    );
  if (node.kind === "branch") {
    visit(analysis, node.value, flow);
    if (node.value && analysis.definition)
      raise(analysis, analysis.definition, Math.max(flow, levelOf(analysis, node.value)));
    return { ...NO_EXITS, [node.op]: flow };
  }
  const condition = conditionOf(node);
  const inner = Math.max(flow, condition ? levelOf(analysis, condition) : 0);
  const parts =
    node.kind === "switch" ? [node.selector, ...node.body.statements] : childrenOf(node);
  const pass = (level: number): Exits =>
    parts.reduce(
      (exits, part) =>
        join(
          exits,
          visit(analysis, part, part === condition && node.kind !== "loop" ? flow : level),
        ),
      NO_EXITS,
    );
  const exits = pass(inner);
  if (node.kind !== "loop") return node.kind === "if" ? exits : { ...exits, break: 0 };
  // Once some have left, the later iterations run without them.
  const later = Math.max(...Object.values(exits));
  return { ...NO_EXITS, return: (later > inner ? pass(later) : exits).return };
}

/** Collects what stands around a barrier, or around a jump past one. */
function findDeciding(
  analysis: Analysis,
  node: Statement,
  ahead: Record<string, boolean>,
  deciding: Set<If | Switch | Loop>,
): boolean {
  if (isExpression(node) || node.kind === "declaration") return waitsIn(analysis, node);
  if (node.kind === "branch") return (ahead[node.op] ?? false) || waitsIn(analysis, node);
  if (node.kind === "case") return false;
  if (node.kind === "sequence") {
    const last = node.statements.findLastIndex((statement) => waitsIn(analysis, statement));
    const before = { return: true, break: true, continue: true };
    return node.statements
      .map((statement, i) => findDeciding(analysis, statement, i < last ? before : ahead, deciding))
      .includes(true);
  }
  const waits = waitsIn(analysis, node);
  const inside =
    node.kind === "loop"
      ? { return: ahead.return || waits, break: waits, continue: waits }
      : node.kind === "switch"
        ? { ...ahead, break: false }
        : ahead;
  const parts = node.kind === "switch" ? node.body.statements : childrenOf(node);
  const decides = parts
    .map((part) => findDeciding(analysis, part, inside, deciding))
    .includes(true);
  if (decides) deciding.add(node);
  return decides;
}

/**
 * Gives the statements whose conditions must be made provably uniform, and refuses a barrier that is
 * not. `isBarrier` picks the calls that become barriers. Functions stand after their callees.
 */
export function unprovenConditions(unit: Unit, isBarrier: (node: Node) => boolean): Set<Node> {
  const functions = functionsOf(unit);
  const waiting = new Set<string>();
  const waits = (node: Node): boolean =>
    node.kind === "call" ? waiting.has(node.callee.mangledName) : isBarrier(node);
  for (const [name, definition] of functions) if (someNode(definition, waits)) waiting.add(name);
  if (waiting.size === 0) return new Set();
  const analysis: Analysis = {
    functions,
    levels: new Map(),
    waits,
    definition: null,
    changed: true,
  };
  while (analysis.changed) {
    analysis.changed = false;
    for (const [name, definition] of functions) {
      analysis.definition = definition;
      visit(analysis, definition.body, analysis.levels.get(name) ?? 0);
    }
  }
  const deciding = new Set<If | Switch | Loop>();
  for (const [name, { body }] of functions)
    if (body && waiting.has(name)) findDeciding(analysis, body, {}, deciding);
  const isUnproven = (node: If | Switch | Loop): boolean => {
    const condition = conditionOf(node);
    return condition !== null && levelOf(analysis, condition) !== Level.proven;
  };
  return new Set([...deciding].filter(isUnproven));
}
