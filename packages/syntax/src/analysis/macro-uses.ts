/** Finds the names that are in no node: those in the bodies of macros, and in unparsed text. */
import { lastAtMost, type Span } from "@x/diagnostics";
import type { Directive, Unparsed } from "@x/preprocessor/internal";
import type { BaseNode, BaseTree } from "../node.js";
import type { Binding, NamedNode, Scope, ScopeBuilder } from "../scopes.js";
import { codeIn, macroDefinedBy, type Lexeme } from "../text/lexemes.js";

interface Word<Named> {
  readonly node: Named;
  /** After `::`, it may be in any namespace. */
  readonly qualified: boolean;
}

/** Makes an identifier node of the language. */
export type MakeName<Named> = (name: string, span: Span) => Named;

/** Assigning to the `name` of such a node changes the text that it stands in. */
function wordsIn<Named extends NamedNode>(
  aside: Directive | Unparsed,
  isWanted: (lexeme: Lexeme) => boolean,
  makeName: MakeName<Named>,
): Word<Named>[] {
  return codeIn(aside).flatMap((lexeme, index, all) => {
    const { kind, text, start, end } = lexeme;
    const before = all[index - 1]?.text;
    const isPasted = before === "##" || all[index + 1]?.text === "##";
    if (kind !== "word" || before === "." || before === "#" || isPasted || !isWanted(lexeme))
      return [];
    let name = text;
    const node = Object.defineProperty(makeName(text, { start, end, at: start }), "name", {
      get: () => name,
      set(value: string) {
        const old = codeIn({ text: aside.text, start: 0 })[index];
        aside.text = aside.text.slice(0, old.start) + value + aside.text.slice(old.end);
        name = value;
      },
    });
    return { node, qualified: before === "::" };
  });
}

function scopeAt<Named, Node extends BaseNode>(
  scope: Scope<Named, Node>,
  position: number,
): Scope<Named, Node> {
  const child = scope.children[lastAtMost(scope.children, position, ({ node }) => node.start)];
  return child && position < child.node.end ? scopeAt(child, position) : scope;
}

/** A word in a macro refers to whatever it names at each use, or with no use to the global. */
export function addMacroUses<Named extends NamedNode, Node extends BaseNode>(
  builder: ScopeBuilder<Named, Node>,
  tree: BaseTree,
  makeName: MakeName<Named>,
): void {
  const { global, bindings, unresolved } = builder.result;
  const bodies = new Map<string, Word<Named>[]>();
  for (const directive of tree.directives) {
    const macro = macroDefinedBy(directive);
    if (!macro) continue;
    const inBody = ({ start, text }: Lexeme): boolean =>
      start >= macro.body[0]?.start && !macro.parameters?.includes(text);
    bodies.set(
      macro.name.text,
      (bodies.get(macro.name.text) ?? []).concat(wordsIn(directive, inBody, makeName)),
    );
  }
  const loose = tree.unparsed.flatMap((part) => wordsIn(part, () => true, makeName));
  if (bodies.size + loose.length === 0) return;
  const inNamespaces = [...new Set(bindings.values())].filter(({ scope }) =>
    /^(?:namespace|struct|enum)$/.test(scope.node.kind),
  );
  const found = new Map<Named, Set<Binding<Named, Node>>>();
  const resolve = ({ node, qualified }: Word<Named>, position: number): void => {
    const lookUp = (scope: Scope<Named, Node>): Binding<Named, Node> | undefined => {
      const binding = scope.bindings.get(node.name);
      return !scope.parent || (binding && binding.declarations[0].start < position)
        ? binding
        : undefined;
    };
    const visible = qualified ? [] : builder.findAll(position, lookUp, scopeAt(global, position));
    const all =
      visible.length > 0 ? visible : inNamespaces.filter(({ name }) => name === node.name);
    found.set(node, new Set([...(found.get(node) ?? []), ...all]));
  };
  for (const word of loose) {
    resolve(word, word.node.start);
    // It may be a global's declaration for another branch.
    const namesake = global.bindings.get(word.node.name);
    if (namesake && found.get(word.node)?.size === 0) found.set(word.node, new Set([namesake]));
  }
  for (const use of [...unresolved, ...bindings.keys(), ...loose.map(({ node }) => node)]) {
    if (!bodies.has(use.name)) continue;
    const reached = new Set([use.name]);
    for (const name of reached) {
      for (const word of bodies.get(name) ?? []) {
        if (!builder.branches.exclude(word.node.start, use.start)) resolve(word, use.start);
        reached.add(word.node.name);
      }
    }
  }
  for (const word of [...bodies.values()].flat())
    if (!found.has(word.node)) resolve(word, tree.end);
  for (const [node, all] of found) builder.refer(node, [...all]);
}
