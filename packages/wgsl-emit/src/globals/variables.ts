/** Declares a variable when the code first refers to it. */
import { displayName, Flag, isNumeric, roundUp, type Variable } from "@x/intermediate";
import { isLocal } from "@x/lower";
import { constantOf, sharedConstant } from "../constants.js";
import { lacking, scopeOf, type Context } from "../context.js";
import { builtInPlace } from "../entry-point/built-ins.js";
import { isColorOutput } from "../entry-point/interface.js";
import { emitValue } from "../expressions/expression.js";
import { checkLimit } from "../limits.js";
import { reference, type Place } from "../memory/place.js";
import { storedType, UNPACKED, type Stored } from "../memory/stored.js";
import { construct, identifier, type Expr } from "../syntax/expression.js";
import { printExpression } from "../syntax/print-expression.js";
import { typeText } from "../types.js";
import { hoistedValue, overrideValue, workgroupSize } from "./overrides.js";

/** The type of a local or private variable, if it is not too large. */
export function variableType(context: Context, { type }: Pick<Variable, "type">): string {
  const text = typeText(context, type);
  if (!isNumeric(type))
    checkLimit("variableBytes", storedType(context, type, UNPACKED).size, context.at);
  return text;
}

export function declarePrivate(
  context: Context,
  wanted: string,
  variable: Pick<Variable, "type" | "values" | "at">,
): Place {
  const { type, values, at } = variable;
  const name = context.names.global(wanted);
  const value = values ? constantOf(context, type, values) : undefined;
  if (value && !value.isConstant) lacking(context, "initial values that are not finite");
  context.items.push({
    kind: "global",
    keyword: "var<private>",
    name,
    type: variableType(context, variable),
    value,
    at,
  });
  return reference(identifier(name), type);
}

export function atModuleScope<T>(context: Context, emit: () => T): T {
  const { scope } = context;
  context.scope = null;
  const result = emit();
  context.scope = scope;
  return result;
}

/** Only here may a pipeline constant size an array, and only its outermost dimension. */
function declareShared(context: Context, variable: Variable): Place {
  const { type, at } = variable;
  const blocks = [...context.usage.uses.keys()].filter(
    (other) => other.qualifier.storage === "shared" && other.type.kind === "block",
  );
  if (type.kind === "block" && blocks.length > 1)
    lacking(context, "blocks that alias in workgroup memory");
  const storing = { ...UNPACKED, atomics: context.usage.atomics.get(variable) ?? [] };
  let stored: Stored = storedType(context, type, storing);
  if (type.kind === "array" && type.sizeExpression) {
    const { sizeExpression } = type;
    const element = storedType(context, type.element, storing);
    const size = printExpression(atModuleScope(context, () => emitValue(context, sizeExpression)));
    stored = {
      ...stored,
      text: `array<${element.text}, (${size})>`,
      form: "sequence",
      element,
      padded: false,
    };
  }
  const name = context.names.global(displayName(variable));
  context.items.push({ kind: "global", keyword: "var<workgroup>", name, type: stored.text, at });
  context.workgroupBytes += roundUp(stored.size, 16);
  return reference(identifier(name), type, stored);
}

export function constantValue(context: Context, variable: Variable): Expr {
  const { name, type, qualifier, values, specExpression } = variable;
  const id = qualifier.layout.constantId;
  if (id !== undefined && values && isNumeric(type))
    return overrideValue(context, name, id, type.scalar, values[0]);
  if (specExpression)
    return hoistedValue(context, variable, name, () => emitValue(context, specExpression));
  if (qualifier.flags & Flag.specConstant && qualifier.builtIn === "WorkgroupSize")
    return construct("vec3u", workgroupSize(context));
  return sharedConstant(context, type, values ?? [], name);
}

function declareGlobal(context: Context, variable: Variable): Place {
  const { storage } = variable.qualifier;
  if (storage === "input" || storage === "output" || storage === "global")
    return declarePrivate(context, displayName(variable), variable);
  if (storage === "shared") return declareShared(context, variable);
  if (storage !== "uniform" && storage !== "buffer") return lacking(context, `${storage} storage`);
  typeText(context, variable.type);
  return lacking(context, "uniforms outside a block");
}

/** A front end's own temporaries have no declaration. */
function declareLocal(context: Context, variable: Variable): Place {
  const name = context.names.local(variable.name);
  scopeOf(context).hoisted.push({
    kind: "var",
    name,
    type: variableType(context, variable),
    at: context.at,
  });
  return reference(identifier(name), variable.type);
}

/** `flags` are those of one use, which may say more than the declaration. */
export function variablePlace(context: Context, variable: Variable, flags = 0): Place {
  const { qualifier, type } = variable;
  const isOwn = isLocal(variable);
  if (qualifier.storage === "const" && !isOwn)
    return reference(constantValue(context, variable), type);
  if (
    qualifier.builtIn &&
    !isColorOutput(variable) &&
    (qualifier.storage === "input" || qualifier.storage === "output")
  )
    return builtInPlace(context, {
      ...variable,
      qualifier: { ...qualifier, flags: qualifier.flags | flags },
    });
  const { places } = isOwn ? scopeOf(context) : context;
  const place = places.get(variable) ?? (isOwn ? declareLocal : declareGlobal)(context, variable);
  places.set(variable, place);
  return place;
}
