/**
 * Leaves two ways of passing: by value, and `out` or `inout` for a parameter that is copied back.
 * Each call then points at its callee's own signature. Functions must stand after their callees.
 */
import {
  innermostElement,
  isOpaque,
  withStorage,
  type Signature,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { countWrites, isByReference } from "../tree/effects.js";
import { substitute } from "../tree/functions.js";
import { mapFunctions, rewriteBody } from "../tree/rewrite.js";

/** Even unwritten, such a copy goes back, and undoes what the call did to the argument meanwhile. */
const restoresArgument = ({ qualifier, passing, role, type }: Variable): boolean =>
  qualifier.storage === "inout" &&
  passing === "copy" &&
  role !== "this" &&
  !isOpaque(innermostElement(type));

export function settleParameters(unit: Unit): Unit {
  const signatures = new Map<string, Signature>();
  return mapFunctions(unit, (given) => {
    const definition = rewriteBody(given, (node) => {
      if (node.kind !== "call") return undefined;
      return { ...node, callee: signatures.get(node.callee.mangledName) ?? node.callee };
    });
    const settled = new Map<Variable, Variable>();
    const byReference = definition.signature.parameters.filter(isByReference);
    const writes = byReference.length > 0 ? countWrites(definition) : null;
    for (const parameter of byReference) {
      const { qualifier } = parameter;
      const isCopiedBack = writes?.has(parameter) || restoresArgument(parameter);
      const storage = !isCopiedBack ? "in" : qualifier.storage === "out" ? "out" : "inout";
      settled.set(parameter, {
        ...parameter,
        passing: "copy",
        qualifier: withStorage(qualifier, storage),
      });
    }
    const parameters = definition.signature.parameters.map((each) => settled.get(each) ?? each);
    const signature = { ...definition.signature, parameters };
    signatures.set(signature.mangledName, signature);
    const { body } = definition;
    return {
      ...definition,
      signature,
      body: body && writes ? substitute(body, (each) => settled.get(each)) : body,
    };
  });
}
