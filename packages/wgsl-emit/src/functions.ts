/** The source's functions. */
import {
  innermostElement,
  isOpaque,
  type FunctionDefinition,
  type Statement,
  type Variable,
} from "@x/intermediate";
import { isOutParameter } from "./analysis/usage.js";
import { braced, nested } from "./code.js";
import { lacking, type Context } from "./context.js";
import { plainPlace } from "./expressions/place.js";
import { declareOpaque } from "./globals/opaque.js";
import { emitStatement } from "./statements/statement.js";
import { typeText } from "./types.js";

const MAX_PARAMETERS = 255;

/** The lines of a function's body, which `emit` writes. */
export function emitBody(context: Context, emit: () => void): string[] {
  context.names.enterFunction();
  context.hoisted = [];
  const [lines] = nested(context, emit);
  return [...context.hoisted, ...lines];
}

function declareParameter(context: Context, parameter: Variable, list: string[]): void {
  const { name, type } = parameter;
  if (innermostElement(type).kind === "block") lacking(context, "buffers as parameters");
  if (isOpaque(innermostElement(type))) {
    if (type.kind === "array" || isOutParameter(parameter))
      lacking(context, "arrays of textures, or textures that are written, as parameters");
    const opaque = declareOpaque(context, parameter, (part, isAdded) => {
      const local = context.names.local(isAdded ? `${name}_sampler` : name);
      list.push(`${local}: ${part.type}`);
      return local;
    });
    context.opaques.set(parameter, opaque);
    return;
  }
  const local = context.names.local(name || "unused");
  const isPointer = isOutParameter(parameter);
  // A parameter cannot be assigned to in WGSL, so the body gets a copy under the author's name.
  const passed =
    !isPointer && context.usage.written.has(parameter) ? context.names.local(`${name}_in`) : local;
  if (passed !== local) context.block.push(`var ${local} = ${passed};`);
  list.push(
    `${passed}: ${isPointer ? `ptr<function, ${typeText(context, type)}>` : typeText(context, type)}`,
  );
  context.places.set(parameter, plainPlace(isPointer ? `(*${local})` : local, type));
}

/** It may miss a case, for which Dawn only warns of a `return` that cannot be reached. */
function alwaysReturns(statement: Statement | null): boolean {
  for (; statement?.kind === "if"; statement = statement.whenFalse)
    if (!alwaysReturns(statement.whenTrue)) return false;
  if (statement?.kind === "sequence") return statement.statements.some(alwaysReturns);
  return statement?.kind === "branch" && statement.op === "return";
}

export function emitFunction(
  context: Context,
  { signature, body, at }: FunctionDefinition,
): string {
  context.at = at;
  const result =
    signature.returnType.kind === "void" ? "" : typeText(context, signature.returnType);
  const parameters: string[] = [];
  const lines = emitBody(context, () => {
    for (const parameter of signature.parameters) declareParameter(context, parameter, parameters);
    if (parameters.length > MAX_PARAMETERS)
      lacking(context, `functions with more than ${MAX_PARAMETERS} parameters`);
    if (body) emitStatement(context, body);
  });
  // The source may run off the end of a function; WGSL may not.
  if (result && !alwaysReturns(body)) lines.push(`return ${result}();`);
  const head = `fn ${context.functionNames.get(signature.mangledName)}(${parameters.join(", ")})`;
  return braced(result ? `${head} -> ${result}` : head, lines).join("\n");
}
