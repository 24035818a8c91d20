export { convertImplicitly } from "./conversions.js";
export { errorExpression, isError } from "./error.js";
export { checkCondition, checkExpression, constantInteger } from "./expression.js";
export { checkInitializer } from "./initializers.js";
