/**
 * A writable structured buffer has a second, hidden buffer: its counter. Wherever such buffers go,
 * into arrays, structures, parameters and results, a value of the same shape carries the counters.
 */
import type { Position } from "@x/diagnostics";
import {
  arrayType,
  compoundNode,
  conditionalNode,
  constructNode,
  createMember,
  createType,
  createVariable,
  GLOBAL,
  innermostElement,
  isExpression,
  isNumeric,
  structType,
  symbolNode,
  TEMPORARY,
  withLayout,
  type Assignment,
  type Expression,
  type Signature,
  type Type,
  type Variable,
} from "@x/intermediate";
import { buildAssignment, buildIndex, buildMember } from "@x/semantics";
import type { Context } from "./context.js";
import type { Traits } from "./declarations/traits.js";
import { temporary } from "./expressions/index.js";
import { counterType } from "./types/buffers.js";

const shapes = new WeakMap<Type, Type | null>();

/** The type with counters in place of its buffers, less all else. Null if nothing is left. */
function counterShape(context: Context, type: Type): Type | null {
  return isNumeric(type) ? null : aggregateShape(context, type);
}

function aggregateShape(context: Context, type: Type): Type | null {
  if (type.kind === "block") {
    const object = context.objects.get(type);
    return object?.kind === "structuredBuffer" && object.hasCounter
      ? counterType(context).type
      : null;
  }
  if (type.kind === "array") {
    const element = counterShape(context, type.element);
    if (!element) return null;
    return createType(arrayType(element, type.size, type.sizeExpression), {
      runtimeSized: type.size === 0,
    });
  }
  if (type.kind !== "struct" || context.openStructs.has(type)) return null;
  if (type.members.every((member) => isNumeric(member.type))) return null;
  if (!shapes.has(type)) {
    const members = type.members.flatMap(({ name, type, at }) => {
      const shape = counterShape(context, type);
      return shape ? [createMember(name, shape, TEMPORARY, "none", at)] : [];
    });
    shapes.set(
      type,
      members.length > 0 ? structType("struct", `${type.name}@count`, members, type.at) : null,
    );
  }
  return shapes.get(type) ?? null;
}

/** Gives the variable its counters, if its type has any. Those of a global follow it in the unit. */
export function attachCounter(context: Context, variable: Variable, traits: Traits | null): void {
  const type = counterShape(context, variable.type);
  if (!type) return;
  const { storage, layout } = variable.qualifier;
  const binding = traits?.counterBinding ?? undefined;
  const set = binding !== undefined || context.dialect.registerBindings ? layout.set : undefined;
  const qualifier =
    storage === "buffer"
      ? withLayout(counterType(context).qualifier, { binding, set })
      : variable.qualifier;
  const counter = createVariable(
    `${variable.name}@count`,
    type,
    qualifier,
    "none",
    variable.at,
    "counter",
  );
  const object = context.objects.get(innermostElement(variable.type));
  const isNeeded = binding !== undefined || /^(Append|Consume)/.test(object?.name ?? "");
  context.counters.set(variable, {
    variable: counter,
    used: isNeeded && context.dialect.registerBindings,
  });
  if (context.unit.globals.at(-1) === variable) context.unit.globals.push(counter);
}

const results = new WeakMap<Signature, Variable>();

/** Where a function leaves the counters of its result. */
function resultCounters(signature: Signature, type: Type): Variable {
  let variable = results.get(signature);
  if (!variable)
    results.set(
      signature,
      (variable = createVariable(`${signature.name}@count`, type, GLOBAL, "none", signature.at)),
    );
  return variable;
}

/** The counters of a value that has just been evaluated. Null if it has none that can be found. */
export function counterOf(context: Context, value: Expression, at: Position): Expression | null {
  const type = counterShape(context, value.type);
  if (!type) return null;
  const of = (part: Expression) => counterOf(context, part, at);
  switch (value.kind) {
    case "symbol": {
      const { variable } = value;
      if (!context.counters.has(variable) && variable.qualifier.storage === "temporary")
        attachCounter(context, variable, null);
      const counter = context.counters.get(variable);
      if (counter) counter.used = true;
      return counter ? symbolNode(counter.variable, at) : null;
    }
    case "index": {
      const base = of(value.base);
      return base && buildIndex(base, value.index, at);
    }
    case "member": {
      const base = of(value.base);
      if (!base || value.base.type.kind !== "struct") return null;
      const before = value.base.type.members.slice(0, value.member);
      return buildMember(
        base,
        before.filter((member) => counterShape(context, member.type)).length,
        at,
      );
    }
    case "call":
      return symbolNode(resultCounters(value.callee, type), at);
    case "assign":
      return of(value.left);
    case "compound": {
      const last = value.steps.at(-1);
      return last && isExpression(last) ? of(last) : null;
    }
    case "conditional": {
      const [first, second] = [of(value.whenTrue), of(value.whenFalse)];
      return first && second && conditionalNode(type, value.condition, first, second, at);
    }
    case "construct": {
      const parts = value.args.filter((part) => counterShape(context, part.type)).map(of);
      return parts.every((part) => part !== null) ? constructNode(type, parts, at) : null;
    }
    default:
      return null;
  }
}

/** The assignment, followed by that of its counters. */
export function withCounters(context: Context, assignment: Assignment): Expression {
  const { left, right, at } = assignment;
  const target = counterOf(context, left, at);
  const source = target && counterOf(context, right, at);
  if (!source) return assignment;
  return compoundNode(
    left.type,
    "sequence",
    [assignment, buildAssignment("assign", target, source, at), left],
    at,
  );
}

/** The value of a `return`, which first leaves its counters where the caller finds them. */
export function returnCounters(
  context: Context,
  signature: Signature,
  value: Expression,
  at: Position,
): Expression {
  const source = isNumeric(value.type) ? null : counterOf(context, value, at);
  if (!source) return value;
  const result = temporary("@result", value.type, at);
  const target = symbolNode(resultCounters(signature, source.type), at);
  const steps = [
    buildAssignment("assign", result, value, at),
    buildAssignment("assign", target, source, at),
    result,
  ];
  return compoundNode(value.type, "sequence", steps, at);
}

export function dropUnusedCounters({ unit, counters }: Context): void {
  if (counters.size === 0) return;
  const unused = new Set<Variable>();
  for (const { variable, used } of counters.values()) if (!used) unused.add(variable);
  if (unused.size > 0) unit.globals = unit.globals.filter((variable) => !unused.has(variable));
}
