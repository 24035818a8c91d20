/** HLSL's scoping rules, which are those of C++, applied to syntax alone. */
import {
  addMacroUses,
  createCallFacts,
  ScopeBuilder,
  tellOverloadsApart,
  type BindingKind,
  type Binding as TreeBinding,
  type Scope as TreeScope,
  type Scopes as TreeScopes,
} from "@x/syntax";
import type * as syntax from "../syntax/index.js";
import { HLSL_TYPES, plainType, signatureOf } from "./plain-types.js";
import { walk } from "./walk.js";

/** A node whose `name` declares or uses a name. */
export type Named = Extract<syntax.Node, { name: string }>;
export type Binding = TreeBinding<Named, syntax.Node>;
export type Scope = TreeScope<Named, syntax.Node>;
export type Scopes = TreeScopes<Named, syntax.Node>;

interface Analysis {
  readonly builder: ScopeBuilder<Named, syntax.Node>;
  /** What `Name::` looks into. */
  readonly members: Map<Binding, Scope>;
  /** The base classes of a scope, and the namespaces that `using` opened in it. */
  readonly imports: Map<Scope, Scope[]>;
}

function findIn({ imports }: Analysis, scope: Scope, name: string): Binding | undefined {
  const seen = new Set([scope]);
  for (const searched of seen) {
    const binding = searched.bindings.get(name);
    if (binding) return binding;
    for (const imported of imports.get(searched) ?? []) seen.add(imported);
  }
  return undefined;
}

function resolve(
  analysis: Analysis,
  { scope, name, start }: syntax.TypeName | syntax.Identifier,
): Binding[] {
  if (!scope) return analysis.builder.findAll(start, (outer) => findIn(analysis, outer, name));
  const inner = scopeNamed(analysis, scope);
  const binding = inner && findIn(analysis, inner, name);
  return binding ? [binding] : [];
}

function scopeNamed(analysis: Analysis, name: syntax.TypeName): Scope | undefined {
  if (name.name === "") return analysis.builder.result.global;
  const [binding] = resolve(analysis, name);
  return binding && analysis.members.get(binding);
}

/** Declares a name once: past the scope of a template's parameters, or where `S::` says. */
function declare(analysis: Analysis, node: Named, kind: BindingKind): Binding | undefined {
  const { builder } = analysis;
  const known = builder.result.bindings.get(node);
  if (known || node.name === "") return known;
  const { current } = builder;
  const named = "scope" in node && node.scope ? scopeNamed(analysis, node.scope) : undefined;
  const skips = current.node.kind === "template" && node.kind !== "templateParameter";
  return builder.declare(node, kind, named ?? (skips ? current.parent : null) ?? current);
}

function addImport(analysis: Analysis, imported: Scope | undefined): void {
  const { current } = analysis.builder;
  if (imported) analysis.imports.set(current, [...(analysis.imports.get(current) ?? []), imported]);
}

function declaratorKind({ modifiers }: syntax.VariableDeclaration): BindingKind {
  return modifiers.some((item) => item.kind === "keyword" && item.name === "typedef")
    ? "type"
    : "variable";
}

/** Opens the scope of a namespace, a structure or an enumeration, with what it had before. */
function openMembers(analysis: Analysis, node: Named, kind: BindingKind): void {
  const binding = declare(analysis, node, kind);
  const earlier = binding && analysis.members.get(binding);
  const outer = analysis.builder.current;
  if (earlier?.parent === outer) return void (analysis.builder.current = earlier);
  const scope = analysis.builder.open(node);
  if (binding && !earlier) analysis.members.set(binding, scope);
  const transparent = node.kind === "enum" ? !node.scoped : node.kind === "namespace" && !binding;
  if (transparent) analysis.imports.set(outer, [...(analysis.imports.get(outer) ?? []), scope]);
}

/** A method may use the members that come after it. */
function openStruct(analysis: Analysis, node: syntax.StructSpecifier): void {
  openMembers(analysis, node, "type");
  for (const base of node.bases) addImport(analysis, scopeNamed(analysis, base));
  for (const member of node.members ?? []) {
    if (member.kind === "function") declare(analysis, member, "function");
    if (member.kind !== "variables") continue;
    for (const declarator of member.declarators)
      declare(analysis, declarator, declaratorKind(member));
  }
}

const PLAIN_SCOPES = ["block", "if", "switch", "while", "do", "for", "template", "annotations"];

/** A function's body shares the scope of its parameters. */
function opensPlainScope(node: syntax.Node, parent: syntax.Node | undefined): boolean {
  return (
    PLAIN_SCOPES.includes(node.kind) && !(node.kind === "block" && parent?.kind === "function")
  );
}

/** Finds each name's declarations and references. `a.b` needs types, and is left to `analyze`. */
export function analyzeScopes(tree: syntax.TranslationUnit): Scopes {
  const builder = new ScopeBuilder<Named, syntax.Node>(tree);
  const analysis: Analysis = { builder, members: new Map(), imports: new Map() };
  const facts = createCallFacts<Named, syntax.Node>();
  const leave = (): void => builder.close();
  walk(tree, {
    enter(node, ancestors) {
      if (opensPlainScope(node, ancestors.at(-1))) builder.open(node);
    },
    leave(node, ancestors) {
      if (opensPlainScope(node, ancestors.at(-1))) builder.close();
    },
    identifier: (node) => builder.refer(node, resolve(analysis, node)),
    typeName(node) {
      if (node.name !== "") builder.refer(node, resolve(analysis, node));
    },
    declarator(node, ancestors) {
      const parent = ancestors[ancestors.length - 1];
      if (parent.kind !== "variables") return;
      declare(analysis, node, declaratorKind(parent));
      facts.variables.set(node, plainType(parent, node.dimensions));
    },
    call(node) {
      if (node.callee.kind === "identifier")
        facts.calls.set(node.callee, { node, arguments: node.arguments });
    },
    function: {
      enter(node) {
        declare(analysis, node, "function");
        facts.signatures.set(node, signatureOf(node));
        builder.open(node);
        if (node.scope) addImport(analysis, scopeNamed(analysis, node.scope));
      },
      leave,
    },
    parameter: {
      enter: (node) => facts.variables.set(node, plainType(node, node.dimensions)),
      leave: (node) => declare(analysis, node, "parameter"),
    },
    templateParameter: {
      enter(node) {
        declare(analysis, node, node.type ? "parameter" : "type");
        if (node.parameters) builder.open(node);
      },
      leave: (node) => node.parameters && leave(),
    },
    alias: { leave: (node) => declare(analysis, node, "type") },
    buffer: (node) => declare(analysis, node, "block"),
    enumerator: { leave: (node) => declare(analysis, node, "variable") },
    enum: { enter: (node) => openMembers(analysis, node, "type"), leave },
    namespace: { enter: (node) => openMembers(analysis, node, "namespace"), leave },
    namespaceAlias(node) {
      const scope = scopeNamed(analysis, node.target);
      const binding = declare(analysis, node, "namespace");
      if (binding && scope) analysis.members.set(binding, scope);
    },
    struct: { enter: (node) => openStruct(analysis, node), leave },
    using({ namespace, target }) {
      const [binding] = resolve(analysis, target);
      if (namespace) addImport(analysis, scopeNamed(analysis, target));
      else if (binding) builder.current.bindings.set(target.name, binding);
    },
  });
  addMacroUses(builder, tree, (name, span): Named => ({
    kind: "identifier",
    name,
    scope: null,
    templateArguments: null,
    ...span,
  }));
  tellOverloadsApart(builder, tree, facts, HLSL_TYPES);
  return builder.result;
}
