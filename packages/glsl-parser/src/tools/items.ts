/** What the editing jobs need to know of GLSL. */
import type { EditLanguage, Item } from "@x/syntax/edit";
import { findRows } from "../check/builtin-functions/table.js";
import { findKeyword } from "../lexical/keywords.js";
import { parse } from "../parse.js";
import type { ExternalDeclaration, VariableDeclaration } from "../syntax/index.js";
import { analyzeScopes } from "./scopes.js";
import { walk } from "./walk.js";

function isInternal(node: VariableDeclaration): boolean {
  let acts = false;
  walk(node, {
    call: ({ callee }) => void (acts ||= callee.kind === "identifier" && !isConstant(node)),
    assignment: () => void (acts = true),
  });
  return (
    !acts &&
    node.qualifiers.every(
      (item) => item.kind === "qualifier" && /^(?:const|\w+p)$/.test(item.keyword),
    )
  );
}

function isConstant({ qualifiers }: VariableDeclaration): boolean {
  return qualifiers.some((item) => item.kind === "qualifier" && item.keyword === "const");
}

function itemOf(node: ExternalDeclaration): Item {
  if (node.kind === "function-definition" || node.kind === "function-prototype") {
    const { name, qualifiers } = node.kind === "function-prototype" ? node : node.prototype;
    const isSubroutine = qualifiers.some(({ kind }) => kind === "subroutine");
    const role = name.name === "main" ? "entry" : isSubroutine ? "interface" : "internal";
    return {
      node,
      names: [name],
      role,
      body: node.kind === "function-definition" ? node.body : null,
    };
  }
  if (node.kind === "block-declaration")
    return {
      node,
      names: node.instance ? [node.name, node.instance] : [node.name],
      role: "interface",
      body: null,
    };
  if (node.kind !== "variable-declaration")
    return { node, names: [], role: "interface", body: null };
  const { base } = node.type;
  const names = node.declarators
    .map(({ name }) => name)
    .concat(base.kind === "struct" && base.name ? base.name : []);
  const isBuiltIn = names.some(({ name }) => name.startsWith("gl_"));
  return {
    node,
    names,
    role: names.length > 0 && !isBuiltIn && isInternal(node) ? "internal" : "interface",
    body: null,
  };
}

export const GLSL: EditLanguage = {
  read(text) {
    const { tree, diagnostics } = parse(text, { directives: "keep" });
    return { tree, diagnostics, scopes: analyzeScopes(tree), items: tree.items.map(itemOf) };
  },
  isBuiltInFunction: (name) => findRows(name) !== undefined,
  isKeyword: (name) => findKeyword(name) !== undefined,
};
