import { printNode, type TreeLanguage } from "@x/syntax";
import type { ParseOptions } from "../options.js";
import { parse } from "../parse.js";
import type { Node, SyntaxTree } from "../syntax/index.js";
import { GLSL_SPELLING } from "./spelling.js";

/** The options that a tree was parsed under. */
function optionsOf(tree: SyntaxTree): ParseOptions {
  const { stage, target, defines, version, profile } = tree;
  const options: ParseOptions = { target, defines, directives: tree.asWritten ? "keep" : "expand" };
  if (tree.lenient) return options;
  return {
    ...options,
    stage: stage ?? undefined,
    version: version < 150 ? version : `${version} ${profile}`,
  };
}

export const GLSL_TREES: TreeLanguage<SyntaxTree, Node> = {
  spelling: GLSL_SPELLING,
  reparse: (like, text, changes) => parse(text, { ...optionsOf(like), ...changes }).tree,
};

/** A tree, or any node of one, as text: its source, byte for byte, but for what was edited. */
export function print(node: Node): string {
  return printNode(node, GLSL_TREES);
}
