/** Constants that have a name: `const` variables, specialization constants and the workgroup size. */
import { Flag, isNumeric, walkTree, type Expression, type Variable } from "@x/intermediate";
import { BuiltIn, Decoration } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { addInlineDecorations, decorator } from "../decorations/qualifiers.js";
import { specConstantValue } from "../expressions/expression.js";
import {
  addName,
  addNarrowArithmetic,
  constantComposite,
  constantScalar,
  decorate,
  type Id,
  SPIRV_1_6,
  STANDARD_NARROW,
  typeOf,
} from "../module/index.js";
import { lowerType } from "../types/lower.js";
import { emitConstant } from "./constants.js";
import { variableId } from "./variable.js";
import { localSizeConstants } from "./workgroup-size.js";

function workgroupSize(context: Context, variable: Variable): Id {
  const { type, qualifier, values, specExpression } = variable;
  const specializable = (qualifier.flags & Flag.specConstant) !== 0;
  let id: Id;
  if (specExpression) id = computedConstant(context, specExpression);
  else if (specializable) {
    const sizes = localSizeConstants(context);
    id = constantComposite(context, lowerType(context, type), sizes, true);
  } else id = emitConstant(context, type, values ?? []);
  if (specExpression || context.version < SPIRV_1_6)
    decorate(context, id, Decoration.BuiltIn, BuiltIn.WorkgroupSize);
  return id;
}

const DEEPEST_CONSTANT_RECURSION = 32;

/** Gives ids to the constants that an expression depends on, with a stack of its own. */
function createDependencies(context: Context, root: Expression): void {
  const stack: { variable: Variable; isReady: boolean }[] = [];
  const pushOperands = (expression: Expression) =>
    walkTree(expression, (node) => {
      if (node.kind === "symbol") stack.push({ variable: node.variable, isReady: false });
    });
  pushOperands(root);
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { variable, isReady } = next;
    if (!variable.specExpression || context.variables.has(variable)) continue;
    if (isReady) variableId(context, variable);
    else {
      stack.push({ variable, isReady: true });
      pushOperands(variable.specExpression);
    }
  }
}

/** Each of thousands of constants may be computed from the one before. */
function computedConstant(context: Context, expression: Expression): Id {
  if (++context.constantNesting === DEEPEST_CONSTANT_RECURSION)
    createDependencies(context, expression);
  const id = specConstantValue(context, expression);
  context.constantNesting--;
  return id;
}

function specConstant(context: Context, variable: Variable): Id {
  const { type, qualifier, specExpression } = variable;
  const values = variable.values ?? [];
  let id: Id;
  if (specExpression) id = computedConstant(context, specExpression);
  else if (isNumeric(type) && values.length === 1) {
    id = constantScalar(context, lowerType(context, type), values[0], true);
  } else id = emitConstant(context, type, values);
  addNarrowArithmetic(context, typeOf(context, id).narrow & STANDARD_NARROW);
  addName(context, id, variable.name);
  const { constantId } = qualifier.layout;
  if (constantId !== undefined) decorate(context, id, Decoration.SpecId, constantId);
  addInlineDecorations(context, decorator(context, id), qualifier);
  return id;
}

export function createConstant(context: Context, variable: Variable): Id {
  const { type, qualifier, values } = variable;
  if (qualifier.builtIn === "WorkgroupSize") return workgroupSize(context, variable);
  if (qualifier.flags & Flag.specConstant) return specConstant(context, variable);
  return emitConstant(context, type, values ?? []);
}
