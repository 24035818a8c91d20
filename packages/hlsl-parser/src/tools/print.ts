import { printNode, type TreeLanguage } from "@x/syntax";
import type { ParseOptions } from "../options.js";
import { parse } from "../parse.js";
import type { Node, TranslationUnit } from "../syntax/index.js";
import { HLSL_SPELLING } from "./spelling.js";

/** The options that a tree was parsed under. */
function optionsOf(tree: TranslationUnit): ParseOptions {
  const { stage, target, hlslVersion, enable16BitTypes, dx9, defines } = tree;
  return {
    stage: stage ?? undefined,
    target,
    hlslVersion: hlslVersion ?? undefined,
    enable16BitTypes,
    dx9,
    defines,
    directives: tree.asWritten ? "keep" : "expand",
  };
}

export const HLSL_TREES: TreeLanguage<TranslationUnit, Node> = {
  spelling: HLSL_SPELLING,
  reparse: (like, text, changes) => parse(text, { ...optionsOf(like), ...changes }).tree,
};

/** A tree, or any node of one, as text: its source, byte for byte, but for what was edited. */
export function print(node: Node): string {
  return printNode(node, HLSL_TREES);
}
