/**
 * After merging, the code of later units still refers to its own variables and structures.
 * Back ends go by identity, so each is replaced by the first of its kind.
 */
import {
  arrayType,
  isExpression,
  walkTree,
  isFunction,
  type Signature,
  type Type,
  type Unit,
  type Variable,
} from "@x/intermediate";
import type { Aliases } from "./globals.js";

type Replacements = Map<Type, Type>;

/** Pairs the structures inside two matching types. Blocks keep their own: they are laid out. */
function pairStructures(type: Type, first: Type, replacements: Replacements): void {
  if (type.kind === "array" && first.kind === "array") {
    pairStructures(type.element, first.element, replacements);
  } else if (type.kind === "struct" && first.kind === "struct" && !replacements.has(type)) {
    if (replaced(first, replacements) === type) return;
    replacements.set(type, first);
    type.members.forEach(({ type }, i) =>
      pairStructures(type, first.members[i]?.type ?? type, replacements),
    );
  }
}

function replaced(type: Type, replacements: Replacements): Type {
  if (type.kind === "array") {
    const element = replaced(type.element, replacements);
    return element === type.element ? type : arrayType(element, type.size, type.sizeExpression);
  }
  const replacement = replacements.get(type);
  return replacement ? replaced(replacement, replacements) : type;
}

function signatureTypes({ returnType, parameters }: Signature): Type[] {
  return [returnType, ...parameters.map((parameter) => parameter.type)];
}

function sharedStructures(unit: Unit, aliases: Aliases): Replacements {
  const replacements: Replacements = new Map();
  for (const [alias, first] of aliases) pairStructures(alias.type, first.type, replacements);
  const defined = new Map(
    unit.items.filter(isFunction).map(({ signature }) => [signature.mangledName, signature]),
  );
  for (const item of unit.items) {
    walkTree(item, (node) => {
      const definition = node.kind === "call" && defined.get(node.callee.mangledName);
      if (!definition) return;
      const types = signatureTypes(definition);
      signatureTypes(node.callee).forEach((type, i) =>
        pairStructures(type, types[i], replacements),
      );
      node.callee = definition;
    });
  }
  return replacements;
}

/** Built-in variables are in no list of globals unless they are redeclared, so they match by name. */
function firstDeclaration(
  variable: Variable,
  aliases: Aliases,
  builtIns: Map<string, Variable>,
): Variable {
  if (!variable.name.startsWith("gl_")) return aliases.get(variable) ?? variable;
  const first = builtIns.get(variable.name) ?? variable;
  builtIns.set(variable.name, first);
  return first;
}

export function unifyDeclarations(unit: Unit, aliases: Aliases): void {
  const replacements = sharedStructures(unit, aliases);
  const retype = (holder: { type: Type }): void =>
    void (holder.type = replaced(holder.type, replacements));
  for (const [alias, first] of aliases) {
    if (alias.type.kind === "block") replacements.set(alias.type, first.type);
  }
  const seen = new Set<Variable>();
  const builtIns = new Map(unit.globals.map((variable) => [variable.name, variable]));
  unit.globals.forEach(retype);
  for (const item of unit.items) {
    walkTree(item, (node) => {
      if (isExpression(node)) retype(node);
      if (node.kind === "function") {
        node.signature.parameters.forEach(retype);
        node.signature.returnType = replaced(node.signature.returnType, replacements);
      }
      if (node.kind !== "symbol" && node.kind !== "declaration") return;
      const first = firstDeclaration(node.variable, aliases, builtIns);
      // The instance names of a block may differ; the first one in use names it in the module.
      if (!seen.has(first)) [first.name, first.role] = [node.variable.name, node.variable.role];
      seen.add(first);
      node.variable = first;
      retype(first);
      if (node.kind === "symbol") node.type = first.type;
    });
  }
}
