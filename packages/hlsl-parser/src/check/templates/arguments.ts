/** Binds a template's parameters to its arguments, in a scope of their own. */
import { LIMITS, reportLimit, type Diagnostic, type Where } from "@x/diagnostics";
import {
  constantNode,
  ERROR,
  isSpecConstant,
  TEMPORARY,
  withLayout,
  type Expression,
  type Signature,
} from "@x/intermediate";
import { evaluateDefault } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { inScope, type Context } from "../context.js";
import { constantEntity } from "../declarations/builtin-constants.js";
import { checkExpression, convertImplicitly } from "../expressions/index.js";
import { integerRequired } from "../messages.js";
import {
  setEntity,
  createScope,
  type Instance,
  type QualifiedType,
  type Scope,
  type TemplateValue,
  type TypeEntity,
} from "../symbols.js";
import { valueType } from "../types/buffers.js";
import { flavorOf, spellFlavored } from "../types/flavors.js";
import { INVALID_TYPE, resolveTypeId } from "../types/resolve.js";
import { typeKey } from "../types/spell.js";
import { passedTemplate } from "./passed-templates.js";

/** Of a qualifier, only what belongs to the type itself is passed on. */
export function typeValue({ type, qualifier, precision, flavor }: QualifiedType): TypeEntity {
  const { format } = qualifier.layout;
  const kept =
    type.kind === "block" ? qualifier : format ? withLayout(TEMPORARY, { format }) : TEMPORARY;
  return { kind: "type", type, qualifier: kept, precision, flavor, scope: flavor?.scope ?? null };
}

/** What `auto` and `__decltype` make of a value. */
export function typeOfValue(context: Context, value: Expression): TypeEntity {
  const { type, qualifier } = valueType(context, value);
  return typeValue({ type, qualifier, precision: "none", flavor: flavorOf(context, value) });
}

function evaluateArgument(
  context: Context,
  node: syntax.TemplateArgument,
  parameter: syntax.TemplateParameter | undefined,
): TemplateValue {
  const template = parameter?.parameters && passedTemplate(context, node, parameter.parameters);
  if (template) return template;
  if (node.kind === "typeId") return typeValue(resolveTypeId(context, node));
  const expression = checkExpression(context, node);
  // A template is instantiated before any constant is specialized.
  const constant = isSpecConstant(expression) ? null : evaluateDefault(expression);
  if (constant?.type.kind === "scalar") return constantEntity("", constant.type, constant.values);
  if (expression.type !== ERROR) context.log.report(integerRequired, node, "a template's argument");
  return typeValue(INVALID_TYPE);
}

export function evaluateArguments(
  context: Context,
  nodes: readonly syntax.TemplateArgument[],
  parameters: readonly syntax.TemplateParameter[],
): TemplateValue[] {
  return nodes.map((node, i) => evaluateArgument(context, node, parameters.at(i)));
}

export function isInvalidValue(value: TemplateValue): boolean {
  return value.kind === "type" && value.type === ERROR;
}

export function valueKey(context: Context, value: TemplateValue): string {
  if (value.kind === "type") return typeKey(context, value.type) + (value.flavor?.key ?? "");
  if (value.kind === "typeTemplate") return value.scope.prefix + value.name;
  const [scalar] = value.variable.values ?? [];
  return String(typeof scalar === "boolean" ? Number(scalar) : scalar);
}

export function instanceKey(context: Context, values: readonly TemplateValue[]): string {
  return values.map((value) => valueKey(context, value)).join();
}

const MAX_SPELLING = 200;

export function createInstance(
  context: Context,
  template: Instance["template"],
  values: TemplateValue[],
): Instance {
  const words = values.map((value) =>
    value.kind === "type"
      ? spellFlavored(context, value.type, value.flavor)
      : valueKey(context, value),
  );
  return { template, values, spelling: `<${words.join(", ").slice(0, MAX_SPELLING)}>` };
}

/** Null if the argument is of another kind than the parameter: a type, a value or a template. */
function fit(
  context: Context,
  { type: node, parameters }: syntax.TemplateParameter,
  value: TemplateValue,
): TemplateValue | null {
  if (parameters || value.kind === "typeTemplate")
    return parameters && value.kind === "typeTemplate" ? value : null;
  if (!node || value.kind === "type") return !node && value.kind === "type" ? value : null;
  const { type, values, name } = value.variable;
  const wanted = resolveTypeId(context, node).type;
  const converted = convertImplicitly(
    context,
    constantNode(type, values ?? [], node.at),
    wanted,
    node,
  );
  return converted.kind === "constant"
    ? constantEntity(name, converted.type, converted.values)
    : null;
}

export interface Binding {
  readonly scope: Scope;
  readonly values: TemplateValue[];
}

/** Defaults fill the gaps of `given`. Null if the arguments do not fit. */
export function bindParameters(
  context: Context,
  parameters: readonly syntax.TemplateParameter[],
  given: readonly (TemplateValue | undefined)[],
  parent: Scope,
): Binding | null {
  if (given.length > parameters.length) return null;
  const scope = createScope("template", parent);
  return inScope(context, scope, () => {
    const values: TemplateValue[] = [];
    for (const [i, parameter] of parameters.entries()) {
      const { defaultValue } = parameter;
      const argument =
        given[i] ?? (defaultValue && evaluateArgument(context, defaultValue, parameter));
      const value = argument && !isInvalidValue(argument) && fit(context, parameter, argument);
      if (!value) return null;
      setEntity(scope, parameter.name, value);
      values.push(value);
    }
    return { scope, values };
  });
}

/** Runs an instantiation, apart from any function that asked for it. Null past a limit. */
export function instantiating<Result>(
  context: Context,
  where: Where,
  action: () => Result,
): Result | null {
  const { instantiations, current } = context;
  const tooDeep = instantiations.depth >= LIMITS.templateDepth.max;
  if (tooDeep || ++instantiations.count > LIMITS.templateInstances.max) {
    if (instantiations.count !== Infinity)
      reportLimit(context.log, tooDeep ? "templateDepth" : "templateInstances", where);
    instantiations.count = Infinity;
    return null;
  }
  instantiations.depth++;
  context.current = null;
  const result = action();
  context.current = current;
  instantiations.depth--;
  return result;
}

/** The errors that say that a type or an expression has no meaning for the arguments at hand. */
const SUBSTITUTION_ERROR =
  /^(unknown-(type|identifier|function)|no-(such-member|matching-overload|conversion|cast)|not-(a-value|callable|indexable)|bad-(operands?|swizzle|element-type)|ambiguous-call|template-mismatch)$/;

/**
 * What a substitution leaves meaningless only rules that template out, as in C++. An error inside a
 * structure or a variable that it instantiates still counts.
 */
export function unlessSubstitutionFails<Result>(
  context: Context,
  action: () => Result,
): Result | null {
  const { log, instantiations } = context;
  const [length, errors, failed] = [log.diagnostics.length, log.errorCount, instantiations.failed];
  const result = action();
  if (log.errorCount === errors) return result;
  const isSoft = ({ severity, code }: Diagnostic) =>
    severity !== "error" || SUBSTITUTION_ERROR.test(code);
  if (instantiations.failed === failed && log.diagnostics.slice(length).every(isSoft)) {
    log.diagnostics.length = length;
    log.errorCount = errors;
  }
  return null;
}

/** Puts off a body until it is called. What it instantiates then still counts as nested here. */
export function deferBody(context: Context, signature: Signature, define: () => void): void {
  const { instantiations } = context;
  const { depth } = instantiations;
  context.deferredBodies.set(signature, () => {
    instantiations.depth = depth;
    define();
  });
}

const MOST_INSTANCES_NAMED = 4;

/** Says in which instance the diagnostics from `first` on arose, and what asked for it. */
export function noteInstance({ log }: Context, first: number, name: string, where: Where): void {
  const prefix = "in the instance";
  const named = log.diagnostics
    .at(first)
    ?.notes.filter(({ message }) => message.startsWith(prefix)).length;
  if (named === undefined || named >= MOST_INSTANCES_NAMED) return;
  log.noteSince(
    first,
    `${prefix} '${name}', which is needed here`,
    where,
    named === 0 ? ` (in '${name}')` : "",
  );
}
