/** What the editing jobs need to know of HLSL. */
import type { EditLanguage, Item } from "@x/syntax/edit";
import { isIntrinsic } from "../check/intrinsics/index.js";
import { parse } from "../parse.js";
import { isReserved } from "../parser/keywords.js";
import type * as syntax from "../syntax/index.js";
import { builtinTypeForm, numericName } from "../type-names.js";
import { analyzeScopes } from "./scopes.js";
import { walk } from "./walk.js";

function hasModifier({ modifiers }: { modifiers: syntax.Modifier[] }, name: RegExp): boolean {
  return modifiers.some((modifier) => modifier.kind === "keyword" && name.test(modifier.name));
}

type Role = Item["role"];

/** What each type makes of a function that takes or gives it. */
type TypeRoles = Map<string, Role>;

/** A type with semantics is an entry point's. One that the text does not declare may be. */
function roleOfTypes(nodes: readonly syntax.Node[], types: TypeRoles): Role {
  const roles = new Set<Role>();
  for (const node of nodes) {
    walk(node, {
      function: () => false,
      semantic: () => roles.add("entry"),
      typeName({ name }) {
        const isBuiltIn = name === "void" || builtinTypeForm(name) !== null;
        roles.add(types.get(name) ?? (isBuiltIn ? "internal" : "interface"));
      },
    });
  }
  return roles.has("entry") ? "entry" : roles.has("interface") ? "interface" : "internal";
}

/** Each branch of an `#if` may declare it anew. */
function noteType(name: string, role: Role, types: TypeRoles): void {
  if (role === "entry" || (types.get(name) ?? "internal") === "internal") types.set(name, role);
}

/** Any function with a semantic or an attribute may be compiled as an entry point. */
function roleOfFunction(node: syntax.FunctionDeclaration, types: TypeRoles): Role {
  if (node.scope || /^operator\b/.test(node.name)) return "interface";
  const parts = [node, ...node.parameters];
  const isEntry =
    node.name === "main" ||
    node.attributes.length > 0 ||
    hasModifier(node, /^export$/) ||
    parts.some(({ suffixes }) => suffixes.length > 0);
  return isEntry
    ? "entry"
    : roleOfTypes(
        parts.map(({ specifier }) => specifier),
        types,
      );
}

function roleOfVariables(node: syntax.VariableDeclaration): Role {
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

function itemsOf(node: syntax.Statement, tree: syntax.TranslationUnit, types: TypeRoles): Item[] {
  // A macro in a header, or among members, may give semantics.
  const withMacros = (role: Role, from: number, to: number): Role =>
    role === "internal" && tree.unparsed.some(({ start }) => from < start && start < to)
      ? "interface"
      : role;
  switch (node.kind) {
    case "namespace":
      return node.declarations.flatMap((inner) => itemsOf(inner, tree, types));
    case "template":
      for (const { name } of node.parameters) noteType(name, "internal", types);
      return itemsOf(node.declaration, tree, types).map((item) => ({ ...item, node }));
    case "function": {
      const role = roleOfFunction(node, types);
      return [
        {
          node,
          names: [node],
          role: withMacros(role, node.start, node.body?.start ?? node.end),
          body: node.body,
        },
      ];
    }
    case "variables": {
      const { specifier, declarators } = node;
      const type = specifier.kind === "typeName" ? [] : [specifier];
      const role = roleOfTypes([specifier], types);
      for (const { name } of hasModifier(node, /^typedef$/) ? [...type, ...declarators] : type)
        noteType(name, withMacros(role, node.start, node.end), types);
      const names = [
        ...type,
        ...declarators,
        ...((specifier.kind === "enum" && specifier.enumerators) || []),
      ];
      return [{ node, names, role: roleOfVariables(node), body: null }];
    }
    case "alias":
      noteType(node.name, roleOfTypes([node], types), types);
      return [{ node, names: [node], role: "internal", body: null }];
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
    const types: TypeRoles = new Map();
    const items = tree.declarations.flatMap((node) => itemsOf(node, tree, types));
    return { tree, diagnostics, scopes: analyzeScopes(tree), items };
  },
  isBuiltInFunction: isIntrinsic,
  isKeyword,
};
