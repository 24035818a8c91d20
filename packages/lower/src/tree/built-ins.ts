/** Finding and replacing built-in variables, which may be members of `gl_PerVertex`. */
import {
  changeQualifier,
  createVariable,
  GLOBAL,
  hasMembers,
  symbolNode,
  TEMPORARY,
  type BuiltIn,
  type Expression,
  type Node,
  type Qualifier,
  type SymbolReference,
  type Type,
  type Unit,
} from "@x/intermediate";
import { rewriteUnit, walkUnit } from "./rewrite.js";

const isInterface = ({ storage }: Qualifier): boolean =>
  storage === "input" || storage === "output";

export function isBuiltInNode(node: Node, builtIn: BuiltIn): node is Expression {
  if (node.kind === "symbol")
    return node.variable.qualifier.builtIn === builtIn && isInterface(node.variable.qualifier);
  if (node.kind !== "member" || node.base.kind !== "symbol" || !hasMembers(node.base.type))
    return false;
  return (
    node.base.type.members[node.member].qualifier.builtIn === builtIn &&
    isInterface(node.base.variable.qualifier)
  );
}

/** Its first mention. */
export function findBuiltIn(unit: Unit, builtIn: BuiltIn): Expression | undefined {
  let found: Expression | undefined;
  walkUnit(unit, (node) => {
    if (!found && isBuiltInNode(node, builtIn)) found = node;
    return !found;
  });
  return found;
}

export function replaceBuiltIn(
  unit: Unit,
  builtIn: BuiltIn,
  replace: (node: Expression) => Expression,
): Unit {
  return rewriteUnit(unit, (node) =>
    isBuiltInNode(node, builtIn) ? { ...replace(node), at: node.at } : undefined,
  );
}

export function privateVariable(name: string, type: Type, at: number): SymbolReference {
  return symbolNode(createVariable(name, type, GLOBAL, "none", at), at);
}

export function interfaceVariable(
  name: string,
  type: Type,
  changes: Partial<Qualifier>,
  at: number,
): SymbolReference {
  return symbolNode(
    createVariable(name, type, changeQualifier(TEMPORARY, changes), "highp", at),
    at,
  );
}

export function withGlobals(unit: Unit, ...added: SymbolReference[]): Unit {
  return { ...unit, globals: [...unit.globals, ...added.map(({ variable }) => variable)] };
}
