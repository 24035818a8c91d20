/** The source's functions. */
import type { FunctionDefinition, Type, Variable } from "@x/intermediate";
import { isByReference } from "@x/lower";
import { add, scopeOf, type Context, type Scope } from "./context.js";
import { variableType } from "./globals/variables.js";
import { checkLimit } from "./limits.js";
import { reference } from "./memory/place.js";
import { emitStatement } from "./statements/statement.js";
import { call, identifier, unary } from "./syntax/expression.js";
import { Ends, prune } from "./syntax/reachable.js";
import type { Field, Item, Stmt } from "./syntax/statement.js";
import { typeText } from "./types.js";

/** The body of a function, which `emit` writes. */
export function emitBody(context: Context, result: Type | null, emit: () => void): Stmt[] {
  context.names.enterFunction();
  const scope: Scope = (context.scope = { block: [], hoisted: [], result, places: new Map() });
  emit();
  context.scope = null;
  return [...scope.hoisted, ...scope.block];
}

function declareParameter(context: Context, parameter: Variable): Field {
  const type = variableType(context, parameter);
  const name = context.names.local(parameter.name || "unused");
  const isPointer = isByReference(parameter);
  const local = isPointer ? unary("*", identifier(name)) : identifier(name);
  scopeOf(context).places.set(parameter, reference(local, parameter.type));
  if (isPointer) return { name, type: `ptr<function, ${type}>` };
  if (!context.usage.reassigned.has(parameter)) return { name, type };
  // A parameter cannot be assigned to in WGSL, so the body gets a copy under the author's name.
  const passed = context.names.local(`${name}_in`);
  add(context, { kind: "var", name, value: identifier(passed) });
  return { name: passed, type };
}

export function emitFunction(context: Context, name: string, definition: FunctionDefinition): Item {
  const { signature, at, endAt } = definition;
  const { returnType } = signature;
  context.at = at;
  checkLimit("parameters", signature.parameters.length, at);
  const result = returnType.kind === "void" ? undefined : typeText(context, returnType);
  let parameters: Field[] = [];
  const all = emitBody(context, result ? returnType : null, () => {
    parameters = signature.parameters.map((parameter) => declareParameter(context, parameter));
    if (definition.body) emitStatement(context, definition.body);
  });
  const [body, ends] = prune(all);
  // The source may run off the end of a function; WGSL may not.
  if (result && ends & Ends.next) body.push({ kind: "return", value: call(result), at: endAt });
  return { kind: "function", name, parameters, result, body, at };
}
