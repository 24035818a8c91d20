import { otherTextsOf, printNode } from "@x/syntax";
import type { ParseOptions } from "../options.js";
import { parse } from "../parse.js";
import type { Node, TranslationUnit } from "../syntax/index.js";
import { HLSL_SPELLING } from "./spelling.js";

/** The options that a tree was parsed under. */
export function optionsOf(tree: TranslationUnit): ParseOptions {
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

/** A tree, or any node of one, as text: its source, byte for byte, but for what was edited. */
export function print(node: Node): string {
  const reparse = (tree: TranslationUnit, text: string): TranslationUnit =>
    parse(text, { ...optionsOf(tree), ...otherTextsOf(tree.sources) }).tree;
  return printNode(node, reparse, HLSL_SPELLING);
}
