import { otherTextsOf, printNode } from "@x/syntax";
import type { ParseOptions } from "../options.js";
import { parse } from "../parse.js";
import type { Node, SyntaxTree } from "../syntax/index.js";
import { GLSL_SPELLING } from "./spelling.js";

/** The options that a tree was parsed under. */
export function optionsOf(tree: SyntaxTree): ParseOptions {
  const { stage, target, defines, version, profile } = tree;
  const options: ParseOptions = { target, defines, directives: tree.asWritten ? "keep" : "expand" };
  if (tree.lenient) return options;
  return {
    ...options,
    stage: stage ?? undefined,
    version: version < 150 ? version : `${version} ${profile}`,
  };
}

/** A tree, or any node of one, as text: its source, byte for byte, but for what was edited. */
export function print(node: Node): string {
  const reparse = (tree: SyntaxTree, text: string): SyntaxTree =>
    parse(text, { ...optionsOf(tree), ...otherTextsOf(tree.sources) }).tree;
  return printNode(node, reparse, GLSL_SPELLING);
}
