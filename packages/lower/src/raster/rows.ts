/** WebGL counts rows from the bottom of the picture. This is for a target that counts from its top. */
import {
  unaryNode,
  type BuiltIn,
  type BuiltinOperation,
  type Expression,
  type Node,
  type Unit,
} from "@x/intermediate";
import { arithmetic, assign, element, float } from "../tree/build.js";
import { findBuiltIn, isBuiltInNode, privateVariable, replaceBuiltIn } from "../tree/built-ins.js";
import { beforeEntryPoint } from "../tree/functions.js";
import { moveInitializers } from "../passes/initializers.js";
import { rewriteUnit, unitHas, walkUnit } from "../tree/rewrite.js";
import { withHostBlock } from "./host-values.js";

const Y = 1;
const DERIVATIVES: readonly BuiltinOperation[] = ["dFdy", "dFdyFine", "dFdyCoarse"];

function readsY(unit: Unit, builtIn: BuiltIn): boolean {
  let found = false;
  walkUnit(unit, (node) => {
    if ((node.kind === "swizzle" || node.kind === "index") && isBuiltInNode(node.base, builtIn)) {
      found ||=
        node.kind === "swizzle"
          ? node.components.includes(Y)
          : node.index.kind !== "constant" || node.index.values[0] === Y;
      return false;
    }
    return !(found ||= isBuiltInNode(node, builtIn));
  });
  return found;
}

/** The code reads a copy of the input, whose y is measured from `extent` back. */
function mirrored(
  unit: Unit,
  builtIn: BuiltIn,
  name: string,
  extent: (at: number) => Expression,
): Unit {
  const input = findBuiltIn(unit, builtIn);
  if (!input) return unit;
  const copy = privateVariable(name, input.type, input.at);
  const y = arithmetic(extent(input.at), "subtract", element(input, Y));
  const reading = moveInitializers(replaceBuiltIn(unit, builtIn, () => copy));
  return beforeEntryPoint(reading, [assign(copy, input), assign(element(copy, Y), y)]);
}

export function countRowsFromBottom(given: Unit): Unit {
  const isDerivative = (node: Node): boolean =>
    node.kind === "builtin" && DERIVATIVES.includes(node.op);
  const unit = !unitHas(given, isDerivative)
    ? given
    : rewriteUnit(given, (node) =>
        node.kind === "builtin" && isDerivative(node)
          ? { ...unaryNode(node.type, "negate", node, node.at), precision: node.precision }
          : undefined,
      );
  if (!readsY(unit, "FragCoord")) return unit;
  const [host, read] = withHostBlock(unit);
  return mirrored(host, "FragCoord", "fragCoord", (at) => read("targetHeight", at));
}

/** For a target whose first row is the picture's bottom: a point's coordinates start at its top. */
export function mirrorPointCoordinates(unit: Unit): Unit {
  return mirrored(unit, "PointCoord", "pointCoord", (at) => float(1, at));
}
