/** How a variable gets its value: now, as a constant; when the shader starts; or where it stands. */
import {
  BOOL,
  constantNode,
  containsType,
  createVariable,
  declarationNode,
  ERROR,
  Flag,
  GLOBAL,
  ifNode,
  innermostElement,
  isNumeric,
  isSpecConstant,
  sequenceNode,
  SPEC_CONSTANT,
  symbolNode,
  unaryNode,
  walkTree,
  withFlags,
  withLayout,
  withStorage,
  type Expression,
  type Statement,
  type Storage,
  type Variable,
} from "@x/intermediate";
import { evaluateConstant, evaluateDefault, indexedLength, recordDefault } from "@x/semantics";
import { zeroOf } from "../constants.js";
import type { Context } from "../context.js";
import { isData } from "../expressions/constructors.js";
import { assign } from "../expressions/index.js";
import { fitsCopyLimit } from "../expressions/scalars.js";
import { openSite } from "../expressions/site.js";
import { partOf } from "../flatten.js";
import { isResource } from "../types/buffers.js";
import { measure } from "../types/measure.js";
import {
  badSpecializationConstant,
  duplicateConstantId,
  ignoredInitializer,
  uninitializedConstant,
} from "./messages.js";
import { isOverruled, type Traits } from "./traits.js";

/** What runs where a declaration stands, and what runs when the shader starts. */
export interface Initializers {
  readonly locals: Statement[];
  readonly globals: Statement[];
}

function specialize(
  context: Context,
  variable: Variable,
  constantId: number,
  value: Expression | null,
): void {
  const { log, unit, dialect } = context;
  if (value?.kind !== "constant" || value.type.kind !== "scalar") {
    if (value?.type !== ERROR) log.report(badSpecializationConstant, variable.at, variable.name);
    return;
  }
  const isTaken = unit.globals.some(({ qualifier }) => qualifier.layout.constantId === constantId);
  if (isTaken && !dialect.sharedConstantIds)
    log.report(duplicateConstantId, variable.at, constantId);
  variable.qualifier = withLayout(SPEC_CONSTANT, { constantId });
  variable.values = value.values;
}

/** Whether the value is known now. If it is not, the variable is read-only, and is assigned once. */
function makeConstant(context: Context, variable: Variable, given: Expression | null): boolean {
  const { dialect, scope, current } = context;
  const { name, type, qualifier, at } = variable;
  // A static member may be defined later, outside its structure.
  if (containsType(type, isResource) || (!given && scope.kind === "struct")) return false;
  if (!given && type.kind !== "string" && !measure(type).isEmpty)
    context.log.report(uninitializedConstant, at, name);
  const value = given ?? zeroOf(context, type, at);
  const folded = dialect.exactConstants ? evaluateConstant(value) : value;
  if (folded?.kind === "constant") {
    variable.qualifier = withStorage(qualifier, "const");
    variable.values = folded.values;
  } else if (isSpecConstant(value) && dialect.derivedSpecConstants) {
    variable.qualifier = SPEC_CONSTANT;
    variable.specExpression = value;
  } else if (current && (qualifier.storage === "temporary" || !dialect.lazyStatics)) {
    variable.qualifier = withStorage(qualifier, "readOnly");
  }
  return variable.qualifier.storage === "const";
}

const LOCAL_STORAGES: readonly Storage[] = ["temporary", "in", "out", "inout", "readOnly"];

function reads(value: Expression, test: (variable: Variable) => boolean): boolean {
  let found = false;
  walkTree(value, (node) => {
    if (node.kind === "symbol") found ||= test(node.variable);
  });
  return found;
}

const isLocal = ({ qualifier }: Variable) => LOCAL_STORAGES.includes(qualifier.storage);
const isSpecializable = ({ qualifier }: Variable) => (qualifier.flags & Flag.specConstant) !== 0;

/** Runs a static local's assignment the first time that control reaches it. */
function runOnce(
  context: Context,
  { name, at }: Variable,
  assignment: Expression,
  into: Initializers,
): void {
  const done = symbolNode(createVariable(`${name}@initialized`, BOOL, GLOBAL, "none", at), at);
  const mark = (state: boolean) => assign(context, done, constantNode(BOOL, [state], at), at);
  const isPending = unaryNode(BOOL, "logicalNot", done, at);
  into.globals.push(mark(false));
  into.locals.push(ifNode(isPending, sequenceNode([assignment, mark(true)], at), null, at));
}

/** A `static` starts at zero. A resource has no zero, so what holds one is zeroed part by part. */
function zeroStatic(context: Context, part: Expression, into: Initializers): void {
  const { type, at } = part;
  if (isData(type)) {
    if (part.kind === "symbol")
      part.variable.qualifier = withFlags(part.variable.qualifier, Flag.nullInitialized);
    else into.globals.push(assign(context, part, zeroOf(context, type, at), at));
  } else if (
    innermostElement(type).kind === "struct" &&
    fitsCopyLimit(openSite(context, at), type)
  ) {
    const count = type.kind === "struct" ? type.members.length : indexedLength(type);
    for (let i = 0; i < count; i++) zeroStatic(context, partOf(context, part, i, at), into);
  }
}

/** What runs where a local variable is declared. */
export function initializeLocal(
  context: Context,
  variable: Variable,
  value: Expression | null,
): Statement | null {
  const { at } = variable;
  if (!value && isNumeric(variable.type)) context.current?.uninitialized.push(variable);
  const assignment = value && assign(context, symbolNode(variable, at), value, at);
  return context.options.declarations ? declarationNode(variable, assignment, at) : assignment;
}

function assignInitially(
  context: Context,
  variable: Variable,
  value: Expression | null,
  into: Initializers,
): void {
  const { at, qualifier } = variable;
  if (qualifier.storage !== "global") {
    const step = initializeLocal(context, variable, value);
    if (step) into.locals.push(step);
  } else if (value) {
    const assignment = assign(context, symbolNode(variable, at), value, at);
    const isLazy =
      context.current &&
      value.kind !== "constant" &&
      (context.dialect.lazyStatics || reads(value, isLocal));
    if (isLazy) runOnce(context, variable, assignment, into);
    else into.globals.push(assignment);
  } else zeroStatic(context, symbolNode(variable, at), into);
}

export function initialize(
  context: Context,
  variable: Variable,
  { keywords, layout }: Traits,
  value: Expression | null,
  into: Initializers,
): void {
  const { name, type, qualifier, at } = variable;
  const isConstant = keywords.includes("const") || type.kind === "string";
  if (layout.constantId !== undefined) specialize(context, variable, layout.constantId, value);
  else if (qualifier.storage !== "global" && qualifier.storage !== "temporary") {
    if (value) context.log.report(ignoredInitializer, at, name);
  } else if (
    !isConstant ||
    (value && isOverruled(context, keywords, "static")) ||
    !makeConstant(context, variable, value)
  ) {
    // Though glslang would not fold it, it can still size an array or label a case.
    if (isConstant && value && !reads(value, isSpecializable))
      recordDefault(variable, evaluateDefault(value));
    assignInitially(context, variable, value, into);
  }
}
