/** Converts the position that a vertex shader writes, in a new entry point that calls the old. */
import {
  assignNode,
  binaryNode,
  callNode,
  constantNode,
  FLOAT,
  functionNode,
  hasMembers,
  indexNode,
  INT,
  sequenceNode,
  unaryNode,
  walkTree,
  isFunction,
  type Expression,
  type Statement,
  type Unit,
} from "@x/intermediate";

/** "depth" maps z from -w..w to 0..w, and "y" negates y. */
export type ClipSpaceConversion = "depth" | "y" | "both";

const [Y, Z, W] = [1, 2, 3];

function isPosition(node: Statement): node is Expression {
  if (node.kind === "symbol") {
    const { builtIn, storage } = node.variable.qualifier;
    return builtIn === "Position" && storage === "output";
  }
  if (node.kind !== "member" || !hasMembers(node.base.type)) return false;
  const { builtIn } = node.base.type.members[node.member].qualifier;
  return builtIn === "Position" && node.base.qualifier.storage === "output";
}

function findPosition(unit: Unit): Expression | undefined {
  let position: Expression | undefined;
  for (const item of unit.items) {
    walkTree(item, (node) => {
      if (!isFunction(node) && isPosition(node)) position = node;
      return !position;
    });
  }
  return position;
}

function conversionSteps(
  position: Expression,
  conversion: ClipSpaceConversion,
  at: number,
): Statement[] {
  const part = (axis: number): Expression =>
    indexNode(FLOAT, { ...position }, constantNode(INT, [axis], at), at);
  const assign = (axis: number, value: Expression): Statement =>
    assignNode(FLOAT, "assign", part(axis), value, at);
  const sum = binaryNode(FLOAT, "add", part(Z), part(W), at);
  const depth = assign(Z, binaryNode(FLOAT, "multiply", sum, constantNode(FLOAT, [0.5], at), at));
  const y = assign(Y, unaryNode(FLOAT, "negate", part(Y), at));
  return { depth: [depth], y: [y], both: [depth, y] }[conversion];
}

/** Changes a linked vertex stage that writes a position, and leaves any other as it is. */
export function convertClipSpace(unit: Unit, conversion: ClipSpaceConversion): void {
  const position = unit.stage === "vertex" && findPosition(unit);
  const main = unit.items
    .filter(isFunction)
    .find(({ signature }) => signature.mangledName === unit.entryPointFunction);
  if (!position || !main) return;
  const { signature, at, endAt } = main;
  const outer = { ...signature };
  // No function of the source can have this name.
  signature.name = `@${signature.name}_unconverted`;
  signature.mangledName = `${signature.name}(`;
  const steps = [callNode(signature, [], at), ...conversionSteps(position, conversion, endAt)];
  unit.items.push(functionNode(outer, sequenceNode(steps, at), at, endAt));
}
