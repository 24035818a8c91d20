/** Folds calls of built-in functions, by the name of their operation. */
import { constantNode, type BuiltinCall, type Constant, numericShapeOf } from "@x/intermediate";
import { allFolded } from "../constants.js";
import { eagerFolds, type FoldTable } from "./functions.js";
import { requiredFolds } from "./required-functions.js";

let eager: FoldTable | undefined;
let required: FoldTable | undefined;

function foldWith(table: FoldTable, node: BuiltinCall, args: Constant[]): Constant | null {
  const { type } = node;
  const shape = numericShapeOf(type);
  if (!shape || !args.every((argument) => numericShapeOf(argument.type))) return null;
  const values = table[node.op]?.(args, shape);
  if (!values) return null;
  return constantNode(type, values, args.length === 1 ? args[0].at : node.at);
}

/** Null unless all arguments are constants and the function is one that is always folded. */
export function foldBuiltin(node: BuiltinCall): Constant | null {
  const { args } = node;
  return args.length > 0 && allFolded(args) ? foldWith((eager ??= eagerFolds()), node, args) : null;
}

/** Folds any function that a constant expression may call. */
export function foldRequiredBuiltin(node: BuiltinCall): Constant | null {
  const { args } = node;
  if (args.length === 0 || !allFolded(args)) return null;
  return foldBuiltin(node) ?? foldWith((required ??= requiredFolds()), node, args);
}
