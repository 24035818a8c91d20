/** Sends each kind of declaration to its rules. */
import type { Statement } from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { checkBlock } from "./blocks.js";
import { checkQualifierDeclaration } from "./defaults.js";
import { checkPrecisionStatement } from "./precision.js";
import { checkVariables } from "./variables.js";

/** Gives the statements that initialize what it declares, if there are any. */
export function checkDeclaration(
  context: Context,
  node: Exclude<syntax.Declaration, syntax.FunctionPrototype>,
): Statement | null {
  if (node.kind === "variable-declaration") return checkVariables(context, node);
  if (node.kind === "block-declaration") checkBlock(context, node);
  else if (node.kind === "qualifier-declaration") checkQualifierDeclaration(context, node);
  else checkPrecisionStatement(context, node);
  return null;
}
