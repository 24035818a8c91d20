/** Finding, copying and wrapping functions. */
import {
  callNode,
  changed,
  functionNode,
  isFunction,
  walkTree,
  type Call,
  type Expression,
  type FunctionDefinition,
  type Statement,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { block } from "./build.js";
import { isLocal } from "./effects.js";
import { hasReturn } from "./loops.js";
import { mapFunctions, rewrite, rewriteBody } from "./rewrite.js";

/** By mangled name. */
export function functionsOf({ items }: Unit): Map<string, FunctionDefinition> {
  return new Map(items.filter(isFunction).map((item) => [item.signature.mangledName, item]));
}

/** Keeps the functions that the entry point leads to, and puts each after those that it calls. */
export function calleesFirst(unit: Unit): Unit {
  const functions = functionsOf(unit);
  const items = unit.items.filter((item) => !isFunction(item)) as Unit["items"];
  const entered = new Set<string>();
  const pending: (string | FunctionDefinition)[] = [unit.entryPointFunction];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next !== "string") {
      items.push(next);
      continue;
    }
    const definition = functions.get(next);
    if (!definition || entered.has(next)) continue;
    entered.add(next);
    const callees: string[] = [];
    walkTree(definition, (node) => {
      if (node.kind === "call") callees.push(node.callee.mangledName);
    });
    pending.push(definition);
    for (const callee of callees.reverse()) pending.push(callee);
  }
  return { ...unit, items };
}

/** Puts other variables or expressions in place of variables. Undefined keeps one. */
export function substitute<Root extends Statement>(
  root: Root,
  replacementOf: (variable: Variable) => Variable | Expression | undefined,
): Root {
  return rewrite(root, (node) => {
    if (node.kind !== "symbol" && node.kind !== "declaration") return undefined;
    const replacement = replacementOf(node.variable);
    if (!replacement) return undefined;
    if ("kind" in replacement)
      return node.kind === "symbol" ? { ...replacement, at: node.at } : undefined;
    const { type, qualifier } = replacement;
    return node.kind === "symbol"
      ? { ...node, type, qualifier, variable: replacement }
      : { ...node, variable: replacement };
  });
}

/** The unit with new variables in place of some of its globals. */
export function replaceGlobals(unit: Unit, replacements: ReadonlyMap<Variable, Variable>): Unit {
  if (replacements.size === 0) return unit;
  const replace = <Root extends Statement>(root: Root): Root =>
    substitute(root, (variable) => replacements.get(variable));
  return {
    ...unit,
    globals: unit.globals.map((variable) => replacements.get(variable) ?? variable),
    items: unit.items.map((item) =>
      isFunction(item) ? { ...item, body: item.body && replace(item.body) } : replace(item),
    ),
  };
}

/** What stands for a parameter in a copy of its function, and the parameters that this needs. */
export interface KnownArgument {
  readonly value: Expression;
  readonly parameters: readonly Variable[];
}

/** A copy with locals of its own, and without the parameters in `known`. */
export function specialized(
  definition: FunctionDefinition,
  mangledName: string,
  known: ReadonlyMap<Variable, KnownArgument>,
): FunctionDefinition {
  const copies = new Map<Variable, Variable>();
  const copyOf = (variable: Variable): Variable => {
    const copy = copies.get(variable) ?? changed(variable);
    copies.set(variable, copy);
    return copy;
  };
  const { signature, body } = definition;
  const parameters = signature.parameters.flatMap(
    (parameter) => known.get(parameter)?.parameters ?? copyOf(parameter),
  );
  const replacementOf = (variable: Variable): Variable | Expression | undefined =>
    known.get(variable)?.value ?? (isLocal(variable) ? copyOf(variable) : undefined);
  return {
    ...definition,
    signature: { ...signature, mangledName, parameters },
    body: body && substitute(body, replacementOf),
  };
}

/** Copies multiply along the paths of calls. Past this many, functions stay general. */
const MAX_COPIES = 4096;

/** How one call would have its callee specialized. Calls with one `key` share a copy. */
export interface Specialization {
  readonly key: string;
  readonly known: ReadonlyMap<Variable, KnownArgument>;
  readonly args: Expression[];
}

/** From the entry point down, `prepare`s each function and then gives its calls their copies. */
export function specializeCalls(
  unit: Unit,
  specializationOf: (call: Call, callee: FunctionDefinition) => Specialization | null,
  prepare = (definition: FunctionDefinition): FunctionDefinition => definition,
): Unit {
  const originals = functionsOf(unit);
  const reached = new Map([...originals].filter(([name]) => name === unit.entryPointFunction));
  const items = unit.items.filter((item) => !isFunction(item)) as Unit["items"];
  const redirect = (node: Statement): Statement | undefined => {
    const callee = node.kind === "call" && originals.get(node.callee.mangledName);
    if (!callee) return undefined;
    const wanted =
      reached.size < originals.size + MAX_COPIES ? specializationOf(node, callee) : null;
    const name = callee.signature.mangledName + (wanted ? `#${wanted.key}` : "");
    const copy = reached.get(name) ?? (wanted ? specialized(callee, name, wanted.known) : callee);
    reached.set(name, copy);
    return { ...node, callee: copy.signature, args: wanted?.args ?? node.args };
  };
  for (const definition of reached.values()) items.push(rewriteBody(prepare(definition), redirect));
  return calleesFirst({ ...unit, items });
}

export function beforeEntryPoint(unit: Unit, steps: readonly Statement[]): Unit {
  return mapFunctions(unit, (definition) => {
    const { signature, body, at } = definition;
    if (signature.mangledName !== unit.entryPointFunction) return definition;
    return { ...definition, body: block([...steps, ...(body?.statements ?? [])], at) };
  });
}

/** Runs `steps` last. An entry point that may return early is called by a new one. */
export function afterEntryPoint(unit: Unit, steps: readonly Statement[]): Unit {
  const main = functionsOf(unit).get(unit.entryPointFunction);
  if (!main) return unit;
  const { signature, body, at, endAt } = main;
  const returns = hasReturn(main);
  // No function of the source can have this mangled name.
  const inner = {
    ...signature,
    name: `${signature.name}_source`,
    mangledName: `${signature.mangledName}#`,
  };
  const first = returns ? [callNode(inner, [], at)] : (body?.statements ?? []);
  const outer = functionNode(signature, block([...first, ...steps], at), at, endAt);
  const replacements = returns ? [{ ...main, signature: inner }, outer] : [outer];
  return { ...unit, items: unit.items.flatMap((item) => (item === main ? replacements : [item])) };
}
