/** Under `backwardCompatible`, a uniform that is assigned is a static, which starts as its copy. */
import { createVariable, GLOBAL, sequenceNode, symbolNode } from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import { walk } from "../../tools/walk.js";
import type { Context } from "../context.js";
import { assign } from "../expressions/index.js";
import { uniformValue } from "../flatten.js";
import type { BlockMemberEntity, VariableEntity } from "../symbols.js";
import { withFlavor } from "../types/flavors.js";
import { hasKeyword } from "./traits.js";
import type { Declared } from "./variables.js";

type Uniform = VariableEntity | BlockMemberEntity;

/** By spelling alone: a copy of a uniform that only shares such a name does no harm. */
export function assignedNames(tree: syntax.TranslationUnit): Set<string> {
  const names = new Set<string>();
  const outputs = new Map<string, Set<number>>();
  const addRoot = (target: syntax.Expression | undefined): void => {
    while (target?.kind === "member" || target?.kind === "index") target = target.object;
    if (target?.kind === "identifier") names.add(target.name);
  };
  walk(tree, {
    assignment: ({ left }) => addRoot(left),
    postfix: ({ operand }) => addRoot(operand),
    prefix({ operator, operand }) {
      if (operator === "++" || operator === "--") addRoot(operand);
    },
    function({ name, parameters }) {
      for (const [i, { modifiers }] of parameters.entries()) {
        if (hasKeyword(modifiers, "out") || hasKeyword(modifiers, "inout"))
          outputs.set(name, (outputs.get(name) ?? new Set<number>()).add(i));
      }
    },
    call({ callee, arguments: args }) {
      if (callee.kind !== "identifier") return;
      for (const i of outputs.get(callee.name) ?? []) addRoot(args[i]);
    },
  });
  return names;
}

/** What the uniform's name stands for. */
export function copyIfAssigned(context: Context, uniform: Uniform, declared: Declared): Uniform {
  const { name, type, precision, flavor, traits, where } = declared;
  const isCopied =
    context.uniforms.assigned?.has(name) &&
    uniform.kind === "blockMember" &&
    !traits.keywords.includes("const");
  if (!isCopied) return uniform;
  const { at } = where;
  const variable = createVariable(name, type, GLOBAL, precision, at);
  const copy = assign(context, symbolNode(variable, at), uniformValue(context, uniform, at), at);
  context.unit.globals.push(variable);
  context.unit.items.push(sequenceNode([copy], at));
  return { kind: "variable", variable: withFlavor(context, variable, flavor) };
}
