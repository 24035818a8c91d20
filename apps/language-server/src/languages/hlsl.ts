import { mergeDiagnostics } from "@x/diagnostics";
import type * as syntax from "@x/hlsl-parser";
import { analyzeScopes, parse, walk } from "@x/hlsl-parser";
import { type Analysis, analyze, check, type HlslCheckOptions } from "@x/hlsl-parser/check";
import { rename } from "@x/hlsl-parser/edit";
import type { DeclarationKind, Language, Semantics } from "./language.js";
import { type Description, gather, speller, type Use, withValue } from "./semantics.js";

type Spell = ReturnType<typeof speller>;

function declaratorKind(
  { modifiers }: syntax.VariableDeclaration,
  owner: syntax.Node | undefined,
): DeclarationKind {
  const has = (word: string) =>
    modifiers.some((item) => item.kind === "keyword" && item.name === word);
  if (has("typedef")) return "type";
  if (has("const")) return "constant";
  return owner?.kind === "struct" ? "field" : "variable";
}

function describeDeclarator(
  spell: Spell,
  node: syntax.Declarator,
  ancestors: readonly syntax.Node[],
): Description | null {
  const parent = ancestors.at(-1);
  if (parent?.kind !== "variables") return null;
  const { modifiers, specifier } = parent;
  const kind = declaratorKind(parent, ancestors.at(-2));
  const type = specifier.kind === "typeName" ? spell(specifier) : specifier.name || specifier.kind;
  const suffixes = node.suffixes
    .map((suffix) => ` : ${spell(suffix).replace(/^: ?/, "")}`)
    .join("");
  const label =
    `${spell(...modifiers)} ${type} ${node.name}${spell(...node.dimensions)}${suffixes}`.trim();
  return {
    named: node,
    kind,
    label: kind === "constant" ? withValue(label, spell(node.initializer)) : label,
  };
}

function describeFunction(
  spell: Spell,
  node: syntax.FunctionDeclaration,
  parent: syntax.Node | undefined,
): Description {
  const { parameters } = node;
  const types = parameters.map(({ specifier, dimensions }) =>
    spell(specifier, ...dimensions).replaceAll(" ", ""),
  );
  return {
    named: node,
    kind: parent?.kind === "struct" ? "method" : "function",
    label: `${spell(...node.modifiers, node.specifier)} ${node.name}(${parameters.map((item) => spell(item)).join(", ")})`,
    overload: { parameters: types.join(), defined: node.body !== null },
  };
}

function describe(
  spell: Spell,
  node: syntax.Named,
  ancestors: readonly syntax.Node[],
): Description | null {
  switch (node.kind) {
    case "declarator":
      return describeDeclarator(spell, node, ancestors);
    case "function":
      return describeFunction(spell, node, ancestors.at(-1));
    case "parameter":
    case "enumerator":
      return { named: node, kind: node.kind, label: spell(node) };
    case "templateParameter":
    case "alias":
      return { named: node, kind: "type", label: spell(node) };
    case "struct":
      return { named: node, kind: "struct", label: `${node.keyword} ${node.name}` };
    case "buffer":
      return { named: node, kind: "block", label: `${node.keyword} ${node.name}` };
    case "namespaceAlias":
      return { named: node, kind: "namespace", label: spell(node) };
    case "enum":
    case "namespace":
      return { named: node, kind: node.kind, label: `${node.kind} ${node.name}` };
    default:
      return null;
  }
}

function use(
  analysis: Analysis,
  scopes: syntax.Scopes,
  node: syntax.Named,
  parent: syntax.Node | undefined,
): Use {
  // A call that is still being typed, or is in a template that has no instance, chose no overload.
  const failed = parent?.kind === "call" && !analysis.typeOf(parent);
  const isValue = node.kind === "identifier" || node.kind === "member";
  return {
    named: node,
    declaredBy:
      analysis.declarationOf(node) ??
      ((failed && scopes.bindings.get(node)?.declarations[0]) || null),
    type: isValue ? analysis.typeOf(node)?.name : undefined,
    object:
      node.kind === "member"
        ? {
            type: analysis.typeOf(node.object)?.type,
            members: () => analysis.membersOf(node.object),
          }
        : undefined,
  };
}

function isNamed(node: syntax.Node): node is syntax.Named {
  return "name" in node && node.name !== "" && node.kind !== "directive";
}

function semanticsOf(tree: syntax.TranslationUnit, options: HlslCheckOptions): Semantics {
  const analysis = analyze(tree, options);
  const scopes = analyzeScopes(tree);
  const spell = speller(tree.sources);
  const gathered = gather<syntax.Node>({
    scopes,
    walk: (enter) => walk(tree, { enter }),
    describe(node, ancestors) {
      const description = isNamed(node) && describe(spell, node, ancestors);
      return description ? [description] : [];
    },
    use: (node, ancestors) =>
      isNamed(node) ? use(analysis, scopes, node, ancestors.at(-1)) : null,
    isTransparent: (node) => node.kind === "enum" && !node.scoped,
  });
  return { ...gathered, builtins: analysis.builtins };
}

export const hlsl: Language = {
  check(text, options, isHeader) {
    const { stage } = options;
    // A file of no stage may hold the entry points of several, so none is checked as one.
    const checkOptions: HlslCheckOptions = stage
      ? options
      : { ...options, stage: "fragment", entryPoint: "", sourceEntryPoint: undefined };
    const { tree, diagnostics } = parse(text, {
      ...options,
      stage: isHeader ? undefined : checkOptions.stage,
    });
    const checked = check(tree, checkOptions).diagnostics.filter(
      ({ code }) => stage !== undefined || code !== "intrinsic-in-wrong-stage",
    );
    return {
      sources: tree.sources,
      diagnostics: mergeDiagnostics(tree.sources, diagnostics, checked),
      syntaxErrors: diagnostics,
      analyze: () => semanticsOf(tree, checkOptions),
    };
  },
  rename,
  selfEvident: new Set([
    "bad-operand",
    "bad-operands",
    "bad-swizzle",
    "no-conversion",
    "no-such-member",
    "void-return-value",
    "wrong-component-count",
  ]),
};
