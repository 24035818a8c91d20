/** Declares a variable when the code first refers to it. */
import {
  Flag,
  innermostElement,
  isAnonymous,
  isRowMajor,
  Memory,
  type Variable,
} from "@x/intermediate";
import { nested } from "../code.js";
import { constantText, sharedConstant } from "../constants.js";
import { lacking, type Context } from "../context.js";
import { builtInPlace } from "../entry-point/built-ins.js";
import { emitValue } from "../expressions/expression.js";
import { plainPlace, type Place } from "../expressions/place.js";
import { storedType, type Stored } from "../memory/stored.js";
import { componentsOf, typeText } from "../types.js";
import { bind, type Resource } from "./bindings.js";

/** `readonly` on the block, or on each of its members. */
function isReadOnly({ qualifier, type }: Variable): boolean {
  const block = innermostElement(type);
  const holders = block.kind === "block" ? block.members.map((member) => member.qualifier) : [];
  return [[qualifier], holders].some((list) =>
    list.every(({ memory }) => memory & Memory.readonly),
  );
}

function declareBuffer(context: Context, resource: Resource): Place {
  const { variable } = resource;
  const { storage, layout } = variable.qualifier;
  const type = innermostElement(variable.type);
  if (layout.pushConstant) lacking(context, "push constants", variable.at);
  const isUniform = storage === "uniform";
  const packing = layout.packing ?? (isUniform ? "std140" : "std430");
  const stored = storedType(context, type, {
    packing,
    isUniform,
    rowMajor: isRowMajor(variable.qualifier, false),
    isAtomic: false,
  });
  const isWritten = context.usage.written.has(variable);
  if (isWritten && context.unit.stage === "vertex")
    lacking(context, "writes to buffers in a vertex shader");
  const reads = !isWritten && (isReadOnly(variable) || context.unit.stage === "vertex");
  const kind = isUniform ? "uniform" : reads ? "read-only-storage" : "storage";
  const declaration = isUniform ? "var<uniform>" : `var<storage, ${reads ? "read" : "read_write"}>`;
  return { text: bind(context, resource, { kind, type: stored.text, declaration }), type, stored };
}

export function bufferPlace(context: Context, resource: Resource): Place {
  const place = context.places.get(resource.name) ?? declareBuffer(context, resource);
  context.places.set(resource.name, place);
  return place;
}

export function declarePrivate(
  context: Context,
  wanted: string,
  { type, values }: Pick<Variable, "type" | "values">,
): Place {
  const name = context.names.global(wanted);
  const initializer = values ? ` = ${constantText(context, type, values)}` : "";
  context.globals.push(`var<private> ${name}: ${typeText(context, type)}${initializer};`);
  return plainPlace(name, type);
}

/** Only here may a pipeline constant size an array, and only its outermost dimension. */
function declareShared(context: Context, variable: Variable): Place {
  const { type } = variable;
  if (type.kind === "block") lacking(context, "blocks that alias in workgroup memory");
  const storing = {
    packing: null,
    isUniform: false,
    rowMajor: false,
    isAtomic: context.usage.atomic.has(variable),
  };
  let stored: Stored;
  if (type.kind === "array" && type.sizeExpression) {
    const { sizeExpression } = type;
    const element = storedType(context, type.element, storing);
    const [lines, size] = nested(context, () => emitValue(context, sizeExpression));
    if (lines.length > 0) lacking(context, "array sizes that take statements to compute");
    stored = {
      ...element,
      type,
      text: `array<${element.text}, (${size})>`,
      form: "array",
      element,
      padded: false,
    };
  } else {
    stored = storedType(context, type, storing);
  }
  const text = context.names.global(variable.name);
  context.globals.push(`var<workgroup> ${text}: ${stored.text};`);
  return { text, type, stored };
}

export function declareOverride(
  context: Context,
  wanted: string,
  id: number,
  type: string,
  value: string,
): string {
  if (id > 0xffff) lacking(context, "pipeline constants with an id above 65535");
  const known = context.made.get(`override ${id}`);
  if (known) return known;
  const name = context.names.global(wanted);
  context.made.set(`override ${id}`, name);
  context.globals.push(`@id(${id}) override ${name}: ${type} = ${value};`);
  return name;
}

function constantOf(context: Context, variable: Variable): string {
  const { name, type, qualifier, values, specExpression } = variable;
  const id = qualifier.layout.constantId;
  if (id !== undefined && values && componentsOf(type) === 1) {
    return declareOverride(
      context,
      name,
      id,
      typeText(context, type),
      constantText(context, type, values),
    );
  }
  if (specExpression) return `(${emitValue(context, specExpression)})`;
  if (qualifier.flags & Flag.specConstant && qualifier.builtIn)
    return builtInPlace(context, variable).text;
  return sharedConstant(context, type, values ?? [], name);
}

function declareVariable(context: Context, variable: Variable): Place {
  const { name, type, qualifier } = variable;
  switch (qualifier.storage) {
    case "input":
    case "output":
    case "global":
      if (qualifier.builtIn) return builtInPlace(context, variable);
      return declarePrivate(
        context,
        isAnonymous(variable) && type.kind === "block" ? type.name : name,
        variable,
      );
    case "shared":
      return declareShared(context, variable);
    case "uniform":
    case "buffer":
      return lacking(
        context,
        type.kind === "array" ? "arrays of resources as values" : "uniforms outside a block",
      );
    case "temporary":
    case "readOnly":
    case "const":
    case "in":
    case "out":
    case "inout": {
      const local = context.names.local(name);
      context.hoisted.push(`var ${local}: ${typeText(context, type)};`);
      return plainPlace(local, type);
    }
    default:
      return lacking(context, `${qualifier.storage} storage`);
  }
}

export function variablePlace(context: Context, variable: Variable): Place {
  const isConstant =
    variable.qualifier.storage === "const" && (variable.values || variable.specExpression);
  // A derived constant may need statements, so it is worked out at each use.
  if (isConstant) return plainPlace(constantOf(context, variable), variable.type);
  const place = context.places.get(variable) ?? declareVariable(context, variable);
  context.places.set(variable, place);
  return place;
}
