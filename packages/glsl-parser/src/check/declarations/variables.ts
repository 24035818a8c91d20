/** Variable declarations, local and global. */
import type { Where } from "@x/diagnostics";
import {
  BOOL,
  createVariable,
  declarationNode,
  ERROR,
  Flag,
  GLOBAL,
  innermostElement,
  isNumeric,
  mergeLayouts,
  NO_LAYOUT,
  perViewType,
  replaceLayout,
  sequenceNode,
  spellType,
  TEMPORARY,
  VOID,
  withFlags,
  withStorage,
  type Declaration,
  type Expression,
  type Precision,
  type Qualifier,
  type Sequence,
  type Statement,
  type Type,
  type Variable,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import { requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { isSampler } from "../functions/sampler-parameters.js";
import { errorExpression } from "../expressions/error.js";
import { checkExpression } from "../expressions/expression.js";
import { checkReservedName, declareName, isBuiltInName } from "../names.js";
import { INTERPOLATION } from "../qualifiers/keywords.js";
import { qualifierNeeds } from "../qualifiers/messages.js";
import { resolvePrecision } from "../qualifiers/precision.js";
import { readQualifiers, rejectModes, type Written } from "../qualifiers/read.js";
import { ARRAY_OBJECTS, requireSizes, withOwnDimensions } from "../types/array-sizes.js";
import { applyDimensions } from "../types/arrays.js";
import { voidObject } from "../types/messages.js";
import { resolveType } from "../types/specifier.js";
import { trackArrayedInterface } from "./arrayed-interface.js";
import { checkDimensions } from "./dimensions.js";
import { checkCapture } from "./feedback.js";
import { withHeap } from "./heap-qualifier.js";
import { checkHeapVariable } from "./heaps.js";
import { abandonConstant, initialize } from "./initializers.js";
import { checkInterfaceVariable } from "./interface.js";
import { checkComponent, checkLayoutSite } from "./layout-rules.js";
import * as messages from "./messages.js";
import { perVertexType, takeLocations } from "./overlaps.js";
import { isInterface } from "./places.js";
import { redeclareArray, redeclareBuiltIn } from "./redeclare.js";
import { gatherUniform } from "./relaxed.js";
import {
  checkConstantId,
  checkRange,
  checkResourceLayout,
  checkSpirvInterface,
  placeCounter,
} from "./resources.js";
import { checkStorage, interfaceStorage } from "./storage.js";

/** What the declarators of one declaration have in common. */
interface Common {
  readonly written: Written;
  readonly qualifier: Qualifier;
  readonly type: Type;
  readonly precision: Precision;
}

function variableQualifier(context: Context, written: Qualifier, where: Where): Qualifier {
  const isGlobal = context.symbols.depth === 0;
  if (written === TEMPORARY) return isGlobal ? GLOBAL : TEMPORARY;
  if (!isGlobal && (written.storage === "in" || written.storage === "out")) {
    context.log.report(
      qualifierNeeds,
      where,
      written.storage,
      "on parameters and outside functions",
    );
    return withStorage(written, "temporary");
  }
  const qualifier = interfaceStorage(context, written, where);
  const { storage, flags, layout } = qualifier;
  const isBare =
    flags === 0 && qualifier.memory === 0 && !qualifier.decorations && layout === NO_LAYOUT;
  if (storage === "temporary" && isGlobal && isBare) return GLOBAL;
  if (layout.constantId !== undefined && storage === "const")
    return withFlags(qualifier, Flag.specConstant);
  const isVarying =
    storage === (context.stage === "vertex" ? "output" : context.stage === "fragment" && "input");
  return isVarying && !(flags & INTERPOLATION) ? withFlags(qualifier, Flag.smooth) : qualifier;
}

function readCommon(
  context: Context,
  list: readonly syntax.Qualifier[],
  specifier: syntax.TypeSpecifier,
): Common {
  const written = readQualifiers(context, list, "declaration");
  const type = resolveType(context, specifier);
  const precision = resolvePrecision(context, written.precision, type, specifier);
  return {
    written,
    type,
    precision,
    qualifier: variableQualifier(context, written.qualifier, specifier),
  };
}

function checkLayout(context: Context, variable: Variable, where: Where): void {
  const { type } = variable;
  const fits = checkLayoutSite(context, variable.qualifier, "variable", where);
  if (variable.qualifier.storage === "output") {
    const layout = mergeLayouts(context.declarations.defaults.output, variable.qualifier.layout);
    variable.qualifier = replaceLayout(variable.qualifier, layout);
  }
  const { qualifier } = variable;
  const { layout, storage } = qualifier;
  checkSpirvInterface(context, type, qualifier, where);
  if (!fits) return;
  checkResourceLayout(context, type, qualifier, where);
  checkComponent(context, type, layout, where);
  takeLocations(
    context,
    perViewType(perVertexType(context, type, qualifier), qualifier),
    qualifier,
    where,
  );
  if (storage === "output") checkCapture(context, type, layout, where);
  if (storage === "output" && context.stage === "fragment" && layout.location !== undefined) {
    const last = layout.location + (type.kind === "array" ? type.size - 1 : 0);
    checkRange(context, "the last location of a fragment output", last, "MaxDrawBuffers", where);
  }
  if (layout.constantId !== undefined) checkConstantId(context, type, layout.constantId, where);
  if (storage === "uniform" && innermostElement(type).kind === "atomicCounter") {
    variable.qualifier = placeCounter(context, type, qualifier, where);
  }
}

function declaredType(
  context: Context,
  common: Common,
  { name, dimensions }: syntax.Declarator,
): Type {
  if (innermostElement(common.type) !== VOID)
    return applyDimensions(context, withOwnDimensions(common.type), dimensions);
  context.log.report(voidObject, name, name.name);
  return ERROR;
}

function checkNewVariable(context: Context, variable: Variable, node: syntax.Declarator): void {
  const { type, qualifier } = variable;
  const { name } = node;
  checkReservedName(context, name.name, name);
  checkStorage(context, type, qualifier, name);
  if (!node.initializer) checkDimensions(context, variable, name);
  if (type.kind === "array" && qualifier.storage === "const")
    requireFeature(context, ARRAY_OBJECTS, "a constant array", name);
  if (isInterface(qualifier.storage)) {
    checkInterfaceVariable(context, type, qualifier, name);
    trackArrayedInterface(context, variable, name);
  }
  if (qualifier.layout !== NO_LAYOUT || context.symbols.depth === 0)
    checkLayout(context, variable, name);
}

function addGlobal(context: Context, variable: Variable): void {
  const { type, qualifier } = variable;
  if (qualifier.storage === "temporary") context.declarations.entryLocals.add(variable);
  // Each texture is then combined, and needs no sampler.
  if (context.options.autoSampledTextures && isSampler(type)) return;
  context.unit.globals.push(variable);
}

function declareVariable(
  context: Context,
  common: Common,
  node: syntax.Declarator,
): Declaration | Expression | null {
  const { name, initializer } = node;
  // Most variables are local numbers, to which few rules apply.
  const isPlain =
    common.qualifier === TEMPORARY && node.dimensions.length === 0 && isNumeric(common.type);
  const type = isPlain ? common.type : declaredType(context, common, node);
  const qualifier = isPlain ? TEMPORARY : withHeap(common.qualifier, type);
  const variable = createVariable(name.name, type, qualifier, common.precision, name.at);
  if (isBuiltInName(name.name) && redeclareBuiltIn(context, variable, common.written, node))
    return null;
  rejectModes(context, common.written);
  if (isPlain && !context.storesSmallTypes) {
    checkReservedName(context, name.name, name);
  } else {
    const resized = type.kind === "array" && redeclareArray(context, variable, name);
    if (resized) return initializer && initialize(context, resized, node, initializer);
    if (context.gathersUniforms && gatherUniform(context, variable, node)) return null;
    checkNewVariable(context, variable, node);
  }
  if (context.extensions.size > 0) checkHeapVariable(context, variable, common.written, name);
  // The name is not yet in scope in its own initializer.
  const assignment = initializer && initialize(context, variable, node, initializer);
  if (!initializer && variable.qualifier.storage === "const") {
    context.log.report(messages.missingInitializer, name, name.name);
    abandonConstant(variable);
  }
  const isNew = declareName(context, name.name, { kind: "variable", variable }, name);
  if (isNew && context.symbols.depth === 0) addGlobal(context, variable);
  return context.options.declarations ? declarationNode(variable, assignment, node.at) : assignment;
}

/** `layout(binding = 0, offset = 8) uniform atomic_uint;` sets where the next counter goes. */
function declareNoVariable(
  context: Context,
  { type, qualifier, written }: Common,
  node: syntax.VariableDeclaration,
): void {
  const { binding, offset } = qualifier.layout;
  rejectModes(context, written);
  if (type.kind === "array")
    requireSizes(context, type, "an array type that declares nothing", node);
  if (type.kind !== "atomicCounter" || binding === undefined) return;
  checkRange(
    context,
    "the binding of an atomic counter",
    binding,
    "MaxAtomicCounterBindings",
    node,
  );
  if (offset !== undefined) context.declarations.nextCounterOffsets.set(binding, offset);
}

export function checkVariables(
  context: Context,
  node: syntax.VariableDeclaration,
): Statement | null {
  const common = readCommon(context, node.qualifiers, node.type);
  if (node.declarators.length === 0) declareNoVariable(context, common, node);
  let sequence: Sequence | null = null;
  for (let i = 0; i < node.declarators.length; i++) {
    const statement = declareVariable(context, common, node.declarators[i]);
    if (!statement) continue;
    if (sequence) sequence.statements.push(statement);
    else sequence = sequenceNode([statement], statement.at);
    if (i > 0) sequence.at = node.declarators[i].at;
  }
  return sequence;
}

/** The test of `while (bool more = next())` is the assignment. */
export function declareCondition(context: Context, node: syntax.VariableDeclaration): Expression {
  const [declarator] = node.declarators;
  const statement = declareVariable(
    context,
    readCommon(context, node.qualifiers, node.type),
    declarator,
  );
  const assignment = statement?.kind === "declaration" ? statement.initializer : statement;
  const test = assignment ?? checkExpression(context, declarator.name);
  if (test.type === BOOL) return test;
  if (test.type !== ERROR) context.log.report(messages.conditionType, node, spellType(test.type));
  return errorExpression(node.at);
}
