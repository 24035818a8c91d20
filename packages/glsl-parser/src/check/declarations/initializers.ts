/** What an initializer means for its variable: a value, a size, or an assignment. */
import { LIMITS, reportLimit } from "@x/diagnostics";
import {
  changeQualifier,
  componentCount,
  containsType,
  ERROR,
  Flag,
  hasMembers,
  isNumeric,
  isOpaque,
  isSpecConstant,
  scalarKindOf,
  spellType,
  symbolNode,
  withFlags,
  withStorage,
  type Expression,
  type Scalar,
  type Type,
  type Variable,
} from "@x/intermediate";
import { buildAssignment, convertValue, evaluateConstant } from "@x/semantics";
import { NEVER, type Availability } from "../../availability.js";
import type * as syntax from "../../syntax/index.js";
import { requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { convertImplicitly } from "../expressions/conversions.js";
import { checkInitializer } from "../expressions/initializers.js";
import { ARRAY_OBJECTS, hasUnsizedDimension } from "../types/array-sizes.js";
import * as messages from "./messages.js";
import { placeOf } from "./places.js";

const NULL_INITIALIZERS: Availability = { extensions: ["GL_EXT_null_initializer"] };
const RUN_TIME_CONSTANTS: Availability = {
  desktop: 420,
  extensions: ["GL_ARB_shading_language_420pack"],
  esFloor: NEVER,
};
const RUN_TIME_GLOBALS: Availability = {
  desktop: 110,
  extensions: ["GL_EXT_shader_non_constant_global_initializers"],
};

function zeroValues(type: Type): Scalar[] {
  if (hasMembers(type)) return type.members.flatMap((member) => zeroValues(member.type));
  if (type.kind === "array")
    return Array<Scalar[]>(type.size).fill(zeroValues(type.element)).flat();
  return Array<Scalar>(componentCount(type)).fill(convertValue(0, scalarKindOf(type) ?? "int"));
}

function initializeWithNull(context: Context, variable: Variable, node: syntax.Declarator): void {
  requireFeature(context, NULL_INITIALIZERS, "the initializer '{}'", node);
  const { type, qualifier } = variable;
  const obstacle = hasUnsizedDimension(type)
    ? "an array without a size"
    : containsType(type, isOpaque)
      ? "an opaque type"
      : !["temporary", "global", "shared", "const"].includes(qualifier.storage) &&
        placeOf(context, qualifier.storage);
  if (obstacle) context.log.report(messages.invalidNullInitializer, node, obstacle);
  else if (qualifier.storage !== "const")
    variable.qualifier = withFlags(qualifier, Flag.nullInitialized);
  else if (componentCount(type) > LIMITS.constantComponents.max)
    reportLimit(context.log, "constantComponents", node);
  else variable.values = zeroValues(type);
  if (!variable.values) abandonConstant(variable);
}

function takesInitializer(
  context: Context,
  { type, qualifier }: Variable,
  node: syntax.Declarator,
): boolean {
  const { storage } = qualifier;
  if (storage === "uniform")
    return requireFeature(context, { desktop: 120 }, "an initializer on a uniform", node);
  if (type.kind === "rayQuery" || type.kind === "hitObjectNV" || type.kind === "hitObjectEXT")
    context.log.report(messages.forbiddenInitializer, node, "a ray query or a hit object");
  else if (storage === "temporary" || storage === "global" || storage === "const") return true;
  else context.log.report(messages.forbiddenInitializer, node, placeOf(context, storage));
  return false;
}

function adoptSizes(type: Type, from: Type): void {
  for (; type.kind === "array" && from.kind === "array"; type = type.element, from = from.element) {
    if (type.size > 0) continue;
    type.size = from.size;
    type.sizeExpression = from.sizeExpression;
  }
}

function convertedValue(
  context: Context,
  variable: Variable,
  value: Expression,
  node: syntax.Declarator,
): Expression | null {
  const { name, type } = variable;
  if (value.type === ERROR || type === ERROR) return null;
  if (value.type === type && isNumeric(type)) return value;
  adoptSizes(type, value.type);
  if (type.kind === "array" && type.size < type.implicitSize) {
    context.log.report(
      messages.invalidRedeclaration,
      node,
      name,
      `needs at least ${type.implicitSize} elements, as it is already indexed`,
    );
  }
  const converted = hasUnsizedDimension(value.type)
    ? null
    : convertImplicitly(context, value, variable.type);
  if (!converted) {
    context.log.report(
      messages.initializerMismatch,
      node,
      variable.name,
      spellType(variable.type),
      spellType(value.type),
    );
  }
  return converted;
}

/** False when the value is known only at run time. */
function takeConstantValue(
  context: Context,
  variable: Variable,
  value: Expression,
  node: syntax.Declarator,
): boolean {
  const { qualifier } = variable;
  const mustFold = context.symbols.depth === 0 || context.es || context.version < 420;
  const constant = value.kind === "constant" ? value : mustFold ? evaluateConstant(value) : null;
  if (constant) {
    variable.values = constant.values;
  } else if (qualifier.storage === "const" && isSpecConstant(value)) {
    // SPIR-V can give an id only to a constant that is not computed.
    if (qualifier.layout.constantId !== undefined)
      context.log.report(messages.nonConstantInitializer, node, variable.name);
    variable.specExpression = value;
    variable.qualifier = withFlags(qualifier, Flag.specConstant);
  } else return false;
  return true;
}

/** A constant without a value cannot be used, so it takes the type that silences its uses. */
export function abandonConstant(variable: Variable): void {
  if (variable.qualifier.storage !== "const") return;
  variable.type = ERROR;
  variable.qualifier = changeQualifier(variable.qualifier, { storage: "temporary", flags: 0 });
}

/** The assignment that gives the variable its value, unless the value is known already. */
export function initialize(
  context: Context,
  variable: Variable,
  node: syntax.Declarator,
  initializer: syntax.Initializer,
): Expression | null {
  if (initializer.kind === "initializer-list" && initializer.elements.length === 0) {
    initializeWithNull(context, variable, node);
    return null;
  }
  if (context.version < 120 && containsType(variable.type, (part) => part.kind === "array"))
    requireFeature(context, ARRAY_OBJECTS, "an initializer on an array", node);
  const written = checkInitializer(context, initializer, variable.type, node.name.at);
  const value = takesInitializer(context, variable, node)
    ? convertedValue(context, variable, written, node)
    : null;
  if (!value) {
    abandonConstant(variable);
    return null;
  }
  const { storage } = variable.qualifier;
  if (storage === "const" || storage === "uniform") {
    if (takeConstantValue(context, variable, value, node)) return null;
    if (context.symbols.depth === 0) {
      context.log.report(messages.nonConstantInitializer, node, variable.name);
      abandonConstant(variable);
      return null;
    }
    requireFeature(
      context,
      RUN_TIME_CONSTANTS,
      "a constant whose initializer is not constant",
      node,
    );
    variable.qualifier = withStorage(variable.qualifier, "readOnly");
  } else if (
    context.symbols.depth === 0 &&
    context.es &&
    !isSpecConstant(value) &&
    !evaluateConstant(value)
  ) {
    // Browsers let ESSL 100 initialize a global from a uniform.
    if (!context.webgl || context.version !== 100)
      requireFeature(context, RUN_TIME_GLOBALS, "a global initializer that is not constant", node);
  }
  const { at } = node.name;
  return buildAssignment("assign", symbolNode(variable, at), value, at);
}
