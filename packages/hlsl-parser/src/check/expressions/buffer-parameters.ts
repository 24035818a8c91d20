/** A buffer is passed as a pointer to it, so a function that assigns another needs a local alias. */
import {
  accessRoot,
  assignNode,
  createVariable,
  innermostElement,
  symbolNode,
  TEMPORARY,
  walkTree,
  type FunctionDefinition,
  type Variable,
} from "@x/intermediate";
import type { Context } from "../context.js";

const isBuffer = ({ qualifier }: Variable): boolean => qualifier.storage === "buffer";

function aliasAssigned({ signature, body }: FunctionDefinition): void {
  if (!body || !signature.parameters.some(isBuffer)) return;
  const buffers = signature.parameters.filter(isBuffer);
  const aliases = new Map<Variable, Variable>();
  walkTree(body, (node) => {
    if (node.kind !== "assign" || innermostElement(node.left.type).kind !== "block") return;
    const root = accessRoot(node.left);
    if (root.kind !== "symbol" || !buffers.includes(root.variable)) return;
    const { name, type, at } = root.variable;
    aliases.set(root.variable, createVariable(name, type, TEMPORARY, "none", at));
  });
  if (aliases.size === 0) return;
  walkTree(body, (node) => {
    const variable = node.kind === "symbol" && aliases.get(node.variable);
    if (variable) Object.assign(node, { variable, qualifier: TEMPORARY });
  });
  for (const [parameter, alias] of aliases) {
    const { type, at } = parameter;
    body.statements.unshift(
      assignNode(type, "assign", symbolNode(alias, at), symbolNode(parameter, at), at),
    );
  }
}

export function aliasAssignedBuffers({ unit, objects, numericFunctions }: Context): void {
  if (objects.size === 0) return;
  for (const item of unit.items)
    if (item.kind === "function" && !numericFunctions.has(item)) aliasAssigned(item);
}
