/** WebGL's variables start at zero: locals, globals, outputs and `out` parameters. */
import {
  containsType,
  isOpaque,
  symbolNode,
  walkTree,
  type Declaration,
  type Node,
  type Statement,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { moveInitializers } from "../passes/initializers.js";
import { assign, block, zero } from "../tree/build.js";
import { mentionCount } from "../tree/effects.js";
import { beforeEntryPoint } from "../tree/functions.js";
import { mapFunctions, rewriteBody, someNode, walkUnit } from "../tree/rewrite.js";

const canBeZero = ({ type }: Variable): boolean => !containsType(type, isOpaque);

function zeroed(variable: Variable, at: number) {
  return assign(symbolNode(variable, at), zero(variable.type, at));
}

/** The code of a function may read a global before a later initializer has run. */
function globalsToZero(unit: Unit): Set<Variable> {
  const found = new Set<Variable>();
  walkUnit(unit, (node) => {
    if (node.kind !== "symbol" || node.variable.values) return;
    const { storage } = node.variable.qualifier;
    if (storage === "global" || storage === "output") found.add(node.variable);
  });
  for (const item of unit.items) {
    if (item.kind === "function") continue;
    walkTree(item, (node) => {
      if (node.kind === "assign" && node.left.kind === "symbol" && node.right.kind === "constant")
        found.delete(node.left.variable);
    });
  }
  return found;
}

export function zeroOutParameters(unit: Unit): Unit {
  return mapFunctions(unit, (definition) => {
    const { signature, body, at } = definition;
    const outputs = signature.parameters.filter(
      (each) => each.qualifier.storage === "out" && canBeZero(each),
    );
    if (outputs.length === 0) return definition;
    return {
      ...definition,
      body: block([...outputs.map((each) => zeroed(each, at)), ...(body?.statements ?? [])], at),
    };
  });
}

function needsZero(node: Node): node is Declaration {
  if (node.kind !== "declaration") return false;
  const { variable, initializer } = node;
  if (variable.qualifier.storage !== "temporary" || !canBeZero(variable)) return false;
  return !initializer || mentionCount(initializer, variable) !== 1;
}

function declareZero(node: Statement): Statement | undefined {
  if (!needsZero(node)) return undefined;
  const { variable, initializer, at } = node;
  const declaration = { ...node, initializer: zeroed(variable, at) };
  return initializer ? block([declaration, initializer], at) : declaration;
}

/** All but parameters. The unit must have its declarations. */
export function zeroVariables(given: Unit): Unit {
  const unit = moveInitializers(
    mapFunctions(given, (definition) =>
      someNode(definition, needsZero) ? rewriteBody(definition, declareZero) : definition,
    ),
  );
  return beforeEntryPoint(
    unit,
    [...globalsToZero(given)].filter(canBeZero).map((variable) => zeroed(variable, variable.at)),
  );
}
