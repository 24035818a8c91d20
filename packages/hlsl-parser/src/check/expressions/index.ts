/** What declarations, statements and entry points need of expressions. */
export { elementOf, memberOf } from "./access.js";
export { callFunction } from "./arguments.js";
export { assign } from "./assignment.js";
export { castTo, construct } from "./constructors.js";
export { convertImplicitly, convertToCondition } from "./conversions.js";
export { checkExpression } from "./expression.js";
export { finishExpressions } from "./finish.js";
export {
  assembleParts,
  fitsCopyLimit,
  fromScalars,
  heldType,
  scalarCount,
  scalarsOf,
} from "./scalars.js";
export { closeSite, invalid, openSite, temporary } from "./site.js";
export { createExpressionState, type ExpressionState } from "./state.js";
