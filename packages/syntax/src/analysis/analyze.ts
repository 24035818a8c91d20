/** What `analyze` does in both languages, around a checker that only knows expanded trees. */
import type { Position } from "@x/diagnostics";
import type { IncludeResolver } from "@x/preprocessor";
import type { BaseNode, BaseTree } from "../node.js";
import { printNode, type TreeLanguage } from "../printing/print.js";
import type { NamedNode, Scopes } from "../scopes.js";
import { Builds } from "./builds.js";

/** A name, and the position by which the checker knows its declaration. */
export type Placed<Named> = readonly [Named, Position | undefined];

/** `declared` and `used` hold the names that scopes alone cannot settle: members and overloads. */
export function declarationFinder<Named extends NamedNode>(
  { bindings }: Scopes<Named, unknown>,
  declared: readonly Placed<Named>[],
  used: readonly Placed<Named>[],
): (name: Named) => Named | null {
  const byPlace = new Map(declared.map(([node, at]) => [`${at} ${node.name}`, node]));
  const byType = new Map(declared.map(([node]) => [node, node]));
  for (const [node, at] of used) {
    const declaration = byPlace.get(`${at} ${node.name}`);
    if (declaration) byType.set(node, declaration);
  }
  return (name) => {
    const binding = bindings.get(name);
    // A call that chose none of the shader's overloads is of a built-in function, or wrong.
    const byScope = binding?.kind === "function" ? null : binding?.declarations[0];
    return byType.get(name) ?? byScope ?? null;
  };
}

interface Questions {
  readonly typeOf: (node: never) => object | null;
  readonly declarationOf: (node: never) => BaseNode | null;
  readonly membersOf: (node: never) => object;
}

/** A tree that keeps its directives is answered from builds of its text. */
export function analyzeTree<
  Tree extends BaseTree,
  Node extends BaseNode,
  Answers extends Questions,
>(
  tree: Tree,
  language: TreeLanguage<Tree, Node>,
  include: IncludeResolver | undefined,
  analyzeExpanded: (tree: Tree) => Answers,
): Answers {
  if (!tree.asWritten) return analyzeExpanded(tree);
  const file = tree.sources.files[0].name;
  const builds = new Builds(
    tree,
    printNode(tree, language),
    (text, directives) => language.reparse(tree, text, { directives, file, include }),
    analyzeExpanded,
  );
  const members = (answers: Answers, node: never): object | null =>
    answers.typeOf(node) && answers.membersOf(node);
  return {
    ...builds.main,
    typeOf: (node: never) => builds.ask(node, (answers, built) => answers.typeOf(built)),
    declarationOf: (node: never) =>
      builds.asWritten(builds.ask(node, (answers, built) => answers.declarationOf(built))),
    membersOf: (node: never) => builds.ask(node, members) ?? { fields: [], methods: [] },
  };
}
