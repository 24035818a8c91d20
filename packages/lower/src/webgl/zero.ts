/** WebGL's variables start at zero: locals, globals, outputs and `out` parameters. */
import {
  containsType,
  isOpaque,
  symbolNode,
  type Statement,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { moveInitializers } from "../passes/initializers.js";
import { assign, block, zero } from "../tree/build.js";
import { mentionCount } from "../tree/effects.js";
import { beforeEntryPoint } from "../tree/functions.js";
import { mapFunctions, rewriteBody, walkUnit } from "../tree/rewrite.js";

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
    walkUnit({ ...unit, items: [item] }, (node) => {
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

/** All but parameters. The unit must have its declarations. */
export function zeroVariables(given: Unit): Unit {
  const declare = (node: Statement): Statement | undefined => {
    if (node.kind !== "declaration" || node.variable.qualifier.storage !== "temporary")
      return undefined;
    const { variable, initializer, at } = node;
    if (!canBeZero(variable) || (initializer && mentionCount(initializer, variable) === 1))
      return undefined;
    const declaration = { ...node, initializer: zeroed(variable, at) };
    return initializer ? block([declaration, initializer], at) : declaration;
  };
  const unit = moveInitializers(
    mapFunctions(given, (definition) => rewriteBody(definition, declare)),
  );
  return beforeEntryPoint(
    unit,
    [...globalsToZero(given)].filter(canBeZero).map((variable) => zeroed(variable, variable.at)),
  );
}
