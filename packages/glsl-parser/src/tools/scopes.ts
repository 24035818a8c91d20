/** GLSL's scoping rules (section 4.2 of the specification), applied to syntax alone. */
import {
  addMacroUses,
  createCallFacts,
  ScopeBuilder,
  tellOverloadsApart,
  type Binding as TreeBinding,
  type Scope as TreeScope,
  type Scopes as TreeScopes,
} from "@x/syntax";
import type { Identifier, Node, SyntaxTree } from "../syntax/index.js";
import { GLSL_TYPES, plainType, signatureOf } from "./plain-types.js";
import { walk } from "./walk.js";

export type Binding = TreeBinding<Identifier, Node>;
export type Scope = TreeScope<Identifier, Node>;
export type Scopes = TreeScopes<Identifier, Node>;

/** A function's body shares the scope of its parameters, and a loop's that of its header. */
function opensScope(node: Node, parent: Node | undefined): boolean {
  switch (node.kind) {
    case "function-definition":
    case "for":
    case "while":
      return true;
    case "function-prototype":
    case "compound":
      return (
        parent?.kind !== "function-definition" && parent?.kind !== "for" && parent?.kind !== "while"
      );
    default:
      // `if (a) float b;` declares nothing outside the `if`.
      return (
        node.kind === "variable-declaration" && (parent?.kind === "if" || parent?.kind === "do")
      );
  }
}

function isReference(identifier: Identifier, parent: Node): boolean {
  if (parent.kind === "member") return parent.member !== identifier;
  if (parent.kind === "block-declaration") return false;
  return !("name" in parent && parent.name === identifier);
}

/** Whether a declarator names a variable: it is no member, or one of a block without a name. */
function declaresVariable(ancestors: readonly Node[]): boolean {
  const owner = ancestors.at(-2);
  if (ancestors.at(-1)?.kind === "variable-declaration") return true;
  return owner?.kind === "block-declaration" && !owner.instance;
}

/** Finds each name's declarations and references. Fields need types, and are left to `check`. */
export function analyzeScopes(tree: SyntaxTree): Scopes {
  const builder = new ScopeBuilder<Identifier, Node>(tree);
  const facts = createCallFacts<Identifier, Node>();
  walk(tree, {
    enter(node, ancestors) {
      if (opensScope(node, ancestors.at(-1))) builder.open(node);
    },
    leave(node, ancestors) {
      if (opensScope(node, ancestors.at(-1))) builder.close();
    },
    identifier(node, ancestors) {
      if (isReference(node, ancestors[ancestors.length - 1]))
        builder.refer(
          node,
          builder.findAll(node.start, ({ bindings }) => bindings.get(node.name)),
        );
    },
    call(node) {
      if (node.callee.kind === "identifier")
        facts.calls.set(node.callee, { node, arguments: node.arguments });
    },
    "variable-declaration"({ type, declarators }) {
      for (const { name, dimensions } of declarators)
        facts.variables.set(name, plainType(type, dimensions));
    },
    // A variable's scope starts after its initializer.
    declarator: {
      leave: ({ name }, ancestors) =>
        declaresVariable(ancestors) && builder.declare(name, "variable"),
    },
    parameter: {
      enter: ({ name, type, dimensions }) =>
        name && facts.variables.set(name, plainType(type, dimensions)),
      leave: ({ name }) => name && builder.declare(name, "parameter"),
    },
    struct: { leave: ({ name }) => name && builder.declare(name, "type") },
    "function-prototype"(node) {
      builder.declare(node.name, "function", builder.current.parent ?? undefined);
      facts.signatures.set(node.name, signatureOf(node));
    },
    "block-declaration": {
      enter: ({ name }) => builder.declare(name, "block"),
      leave: ({ instance }) => instance && builder.declare(instance, "variable"),
    },
  });
  addMacroUses(builder, tree, (name, span): Identifier => ({ kind: "identifier", name, ...span }));
  tellOverloadsApart(builder, tree, facts, GLSL_TYPES);
  return builder.result;
}
