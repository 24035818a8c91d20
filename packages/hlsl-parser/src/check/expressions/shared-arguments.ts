/**
 * Copying a groupshared array or structure back from an `inout` parameter would undo what the other
 * threads wrote to it meanwhile. As in DXC, the callee works on the variable itself.
 */
import { accessRoot, walkTree, type Call, type Expression, type Variable } from "@x/intermediate";
import type { Context } from "../context.js";

const isWrittenAggregate = ({ type, qualifier }: Variable): boolean =>
  (type.kind === "array" || type.kind === "struct") && qualifier.storage.endsWith("out");

function variableOf(argument: Expression): Variable | null {
  const root = accessRoot(argument);
  return root.kind === "symbol" ? root.variable : null;
}

/** Notes it if the argument is such memory, which the call then must not copy. */
export function lendShared(context: Context, argument: Expression, parameter: Variable): boolean {
  if (!context.dialect.lendsSharedMemory || !isWrittenAggregate(parameter)) return false;
  const variable = variableOf(argument);
  if (variable?.qualifier.storage !== "shared") return false;
  context.expressions.lentVariables.add(variable);
  return true;
}

/** Follows what was lent down through the callees, once they all have their parameters. */
export function passSharedByReference({ expressions: { lentVariables }, unit }: Context): void {
  if (lentVariables.size === 0) return;
  const calls: Call[] = [];
  for (const item of unit.items)
    walkTree(item, (node) => {
      if (node.kind === "call") calls.push(node);
    });
  for (const lent of lentVariables) {
    for (const { callee, args } of calls) {
      for (const [i, parameter] of callee.parameters.entries()) {
        if (!isWrittenAggregate(parameter) || variableOf(args[i]) !== lent) continue;
        parameter.passing = "original";
        lentVariables.add(parameter);
      }
    }
  }
}
