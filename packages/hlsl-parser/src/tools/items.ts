/** What the editing jobs need to know of HLSL. */
import type { EditLanguage, Item } from "@x/syntax/edit";
import { isIntrinsic } from "../check/intrinsics/index.js";
import { parse } from "../parse.js";
import { isReserved } from "../parser/keywords.js";
import type * as syntax from "../syntax/index.js";
import { numericName } from "../type-names.js";
import { analyzeScopes } from "./scopes.js";
import { walk } from "./walk.js";

function hasModifier({ modifiers }: { modifiers: syntax.Modifier[] }, name: RegExp): boolean {
  return modifiers.some((modifier) => modifier.kind === "keyword" && name.test(modifier.name));
}

/** Any function with a semantic or an attribute may be compiled as an entry point. */
function roleOfFunction(
  node: syntax.FunctionDeclaration,
  records: ReadonlySet<string>,
): Item["role"] {
  const isOfStage = ({
    suffixes,
    specifier,
  }: syntax.Parameter | syntax.FunctionDeclaration): boolean =>
    suffixes.length > 0 || records.has(specifier.name);
  if (node.scope || /^operator\b/.test(node.name)) return "interface";
  const isEntry =
    node.name === "main" || node.attributes.length > 0 || hasModifier(node, /^export$/);
  return isEntry || [node, ...node.parameters].some(isOfStage) ? "entry" : "internal";
}

function roleOfVariables(node: syntax.VariableDeclaration): Item["role"] {
  let acts = false;
  walk(node, {
    function: () => false,
    call: () => void (acts ||= !hasModifier(node, /^const$/)),
    assignment: () => void (acts = true),
  });
  const isOwn =
    node.declarators.length === 0 || hasModifier(node, /^(?:static|typedef|groupshared)$/);
  return isOwn && !acts ? "internal" : "interface";
}

/** `records` gathers the structures whose fields have semantics. */
function itemsOf(node: syntax.Statement, records: Set<string>): Item[] {
  switch (node.kind) {
    case "namespace":
      return node.declarations.flatMap((inner) => itemsOf(inner, records));
    case "template":
      return itemsOf(node.declaration, records).map((item) => ({ ...item, node }));
    case "function":
      return [{ node, names: [node], role: roleOfFunction(node, records), body: node.body }];
    case "variables": {
      const { specifier, declarators } = node;
      walk(specifier, { semantic: () => records.add(specifier.name) });
      const type = specifier.kind === "typeName" ? [] : [specifier];
      const names = [
        ...type,
        ...declarators,
        ...((specifier.kind === "enum" && specifier.enumerators) || []),
      ];
      return [{ node, names, role: roleOfVariables(node), body: null }];
    }
    case "alias":
    case "namespaceAlias":
      return [{ node, names: [node], role: "internal", body: null }];
    default:
      return [{ node, names: node.kind === "buffer" ? [node] : [], role: "interface", body: null }];
  }
}

function isKeyword(name: string): boolean {
  return isReserved(name) || numericName(name) !== null;
}

export const HLSL: EditLanguage = {
  read(text) {
    // Most files do not say their dialect, so the one that reads more of the text is taken.
    const old = parse(text, { directives: "keep" });
    const modern =
      old.diagnostics.length > 0 ? parse(text, { directives: "keep", hlslVersion: "2021" }) : old;
    const { tree, diagnostics } = modern.diagnostics.length < old.diagnostics.length ? modern : old;
    const records = new Set<string>();
    const items = tree.declarations.flatMap((node) => itemsOf(node, records));
    return { tree, diagnostics, scopes: analyzeScopes(tree), items };
  },
  isBuiltInFunction: isIntrinsic,
  isKeyword,
};
