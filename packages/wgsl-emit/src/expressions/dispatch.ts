/** WGSL has no arrays of textures, so a call that indexes one becomes a `switch` over its elements. */
import {
  constantNode,
  INT,
  isOpaque,
  type BuiltinCall,
  type Call,
  type Expression,
  type Index,
} from "@x/intermediate";
import { append, braced, nested, range } from "../code.js";
import type { Context } from "../context.js";
import { typeText } from "../types.js";
import { emitValue } from "./expression.js";

/** As many textures as every device lets one stage bind. */
const MAX_ELEMENTS = 16;

interface Choice {
  readonly node: Index;
  readonly count: number;
}

function choiceIn(argument: Expression): Choice | undefined {
  if (!isOpaque(argument.type)) return undefined;
  if (argument.kind === "construct") return argument.args.map(choiceIn).find(Boolean);
  for (let node: Expression = argument; node.kind === "index"; node = node.base) {
    const { type } = node.base;
    if (node.index.kind === "constant" || type.kind !== "array") continue;
    const fits = type.size > 0 && type.size <= MAX_ELEMENTS && !type.sizeExpression;
    return fits ? { node, count: type.size } : undefined;
  }
  return undefined;
}

function withElement(node: Expression, chosen: Index, element: number): Expression {
  if (node === chosen) return { ...chosen, index: constantNode(INT, [element], chosen.at) };
  if (node.kind === "index") return { ...node, base: withElement(node.base, chosen, element) };
  if (!("args" in node)) return node;
  const args = node.args.map((part) =>
    isOpaque(part.type) ? withElement(part, chosen, element) : part,
  );
  return { ...node, args };
}

/** Null where the call chooses no texture at run time. */
export function emitDispatch(context: Context, node: Call | BuiltinCall): string | null {
  // A function of a compute shader may hold a barrier, which cannot stand in such a switch.
  if (node.kind === "call" && context.unit.stage === "compute") return null;
  const choice = node.args.map(choiceIn).find(Boolean);
  if (!choice) return null;
  const selector = emitValue(context, choice.node.index);
  const result = node.type.kind === "void" ? "" : context.names.local("tmp");
  if (result) context.block.push(`var ${result}: ${typeText(context, node.type)};`);
  const cases = range(choice.count).flatMap((element) => {
    const [lines, value] = nested(context, () =>
      emitValue(context, withElement(node, choice.node, element)),
    );
    const label = element === choice.count - 1 ? "default" : `case ${element}`;
    return braced(label, result ? [...lines, `${result} = ${value};`] : lines);
  });
  append(context, braced(`switch ${selector}`, cases));
  return result;
}
