import { mergeDiagnostics } from "@x/diagnostics";
import { analyzeScopes, parse, walk } from "@x/glsl-parser";
import { analyze, check, type Analysis, type GlslCheckOptions } from "@x/glsl-parser/check";
import { rename } from "@x/glsl-parser/edit";
import type { Builtins } from "@x/semantics";
import type * as syntax from "@x/glsl-parser";
import type { Language, Semantics } from "./language.js";
import { type Description, gather, speller, type Use, withValue } from "./semantics.js";

type Spell = ReturnType<typeof speller>;

/** Bundlers and glslc resolve an `#include` without being asked to. */
const ENABLE_INCLUDES = "#extension GL_GOOGLE_include_directive : enable\n";

function describeDeclarator(
  spell: Spell,
  node: syntax.Declarator,
  parent: syntax.Node,
): Description[] {
  if (parent.kind !== "variable-declaration" && parent.kind !== "member-declaration") return [];
  const { qualifiers, type } = parent;
  const typeName = type.base.kind === "struct" ? (type.base.name?.name ?? "struct") : spell(type);
  const label =
    `${spell(...qualifiers)} ${typeName} ${node.name.name}${spell(...node.dimensions)}`.trim();
  if (qualifiers.some((item) => item.kind === "qualifier" && item.keyword === "const"))
    return [
      { named: node.name, kind: "constant", label: withValue(label, spell(node.initializer)) },
    ];
  return [
    { named: node.name, kind: parent.kind === "member-declaration" ? "field" : "variable", label },
  ];
}

function describeFunction(
  spell: Spell,
  node: syntax.FunctionPrototype,
  parent: syntax.Node,
): Description {
  const { name, parameters } = node;
  const defined = parent.kind === "function-definition";
  const types = parameters.map(({ type, dimensions }) =>
    spell(type, ...dimensions).replaceAll(" ", ""),
  );
  return {
    named: name,
    kind: "function",
    label: `${spell(...node.qualifiers, node.returnType)} ${name.name}(${parameters.map((item) => spell(item)).join(", ")})`,
    extent: defined ? parent : node,
    overload: { parameters: types.join(), defined },
  };
}

function describeBlock(spell: Spell, node: syntax.BlockDeclaration): Description[] {
  const { name, instance } = node;
  const label = spell(...node.qualifiers, name);
  const block: Description = { named: name, kind: "block", label };
  if (!instance) return [block];
  return [
    block,
    {
      named: instance,
      kind: "variable",
      label: `${label} ${instance.name}${spell(...node.dimensions)}`,
      extent: instance,
    },
  ];
}

function describe(spell: Spell, node: syntax.Node, parent: syntax.Node): Description[] {
  switch (node.kind) {
    case "declarator":
      return describeDeclarator(spell, node, parent);
    case "function-prototype":
      return [describeFunction(spell, node, parent)];
    case "block-declaration":
      return describeBlock(spell, node);
    case "parameter":
      return node.name ? [{ named: node.name, kind: "parameter", label: spell(node) }] : [];
    case "struct":
      return node.name
        ? [{ named: node.name, kind: "struct", label: `struct ${node.name.name}` }]
        : [];
    default:
      return [];
  }
}

function likelyDeclaration(
  analysis: Analysis,
  scopes: syntax.Scopes,
  node: syntax.Identifier,
  parent: syntax.Node,
): syntax.Identifier | null {
  // A call that is still being typed fits no overload, but is plainly meant for one of them.
  if (parent.kind === "call" && !analysis.typeOf(parent))
    return scopes.bindings.get(node)?.declarations[0] ?? null;
  // A buffer reference may be named before its block is defined.
  const later =
    parent.kind === "type" || parent.kind === "qualifier-declaration"
      ? scopes.global.bindings.get(node.name)
      : undefined;
  return later?.kind === "block" ? later.declarations[0] : null;
}

function use(
  analysis: Analysis,
  scopes: syntax.Scopes,
  node: syntax.Node,
  parent: syntax.Node,
): Use | null {
  if (node.kind === "layout-id" || node.kind === "attribute")
    return { named: node, declaredBy: null, type: undefined, object: undefined };
  if (node.kind !== "identifier") return null;
  const access = parent.kind === "member" && parent.member === node ? parent : undefined;
  return {
    named: node,
    declaredBy: analysis.declarationOf(node) ?? likelyDeclaration(analysis, scopes, node, parent),
    type: analysis.typeOf(access ?? node)?.name,
    object: access && {
      type: analysis.typeOf(access.object)?.type,
      members: () => analysis.membersOf(access.object),
    },
  };
}

/** Listing every overload takes far longer than a check, and the list seldom changes. */
let lastBuiltins: { key: string; builtins: Builtins } | undefined;

function builtinsOf(
  { version, profile, stage, target, items }: syntax.SyntaxTree,
  analysis: Analysis,
): Builtins {
  const extensions = items.flatMap((item) =>
    item.kind === "extension" ? [item.name, item.behavior] : [],
  );
  const key = JSON.stringify([version, profile, stage, target, extensions]);
  if (lastBuiltins?.key !== key) lastBuiltins = { key, builtins: analysis.builtins() };
  return lastBuiltins.builtins;
}

function semanticsOf(tree: syntax.SyntaxTree, options: GlslCheckOptions): Semantics {
  const analysis = analyze(tree, options);
  const scopes = analyzeScopes(tree);
  const spell = speller(tree.sources);
  const gathered = gather<syntax.Node>({
    scopes,
    walk: (enter) => walk(tree, { enter }),
    describe: (node, ancestors) => describe(spell, node, ancestors.at(-1) ?? tree),
    use: (node, ancestors) => use(analysis, scopes, node, ancestors.at(-1) ?? tree),
  });
  return { ...gathered, builtins: () => builtinsOf(tree, analysis) };
}

export const glsl: Language = {
  check(text, given, isHeader) {
    const preamble = text.includes("include") ? ENABLE_INCLUDES : "";
    const options = { ...given, preamble: preamble + (given.preamble ?? "") };
    // With neither stage nor version, the parser knows the words of every version.
    const unknown = isHeader ? { stage: undefined, defaultVersion: undefined } : {};
    const { tree, diagnostics } = parse(text, { ...options, ...unknown });
    const checkOptions = { ...options, stage: options.stage ?? "fragment" };
    const checked = check(tree, checkOptions);
    return {
      sources: tree.sources,
      diagnostics: mergeDiagnostics(tree.sources, diagnostics, checked.diagnostics),
      syntaxErrors: diagnostics,
      analyze: () => semanticsOf(tree, checkOptions),
    };
  },
  rename,
  selfEvident: new Set([
    "assignment-mismatch",
    "bad-swizzle",
    "binary-operands",
    "condition-type",
    "conditional-mismatch",
    "constructor-argument",
    "initializer-mismatch",
    "part-count",
    "return-mismatch",
    "return-value-in-void",
    "unary-operand",
    "unknown-member",
  ]),
};
