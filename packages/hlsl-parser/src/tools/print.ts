import { printTree } from "@x/syntax";
import { parse } from "../parse.js";
import type { TranslationUnit } from "../syntax/index.js";
import { HLSL_SPELLING } from "./spelling.js";

/**
 * The tree as text: its source, byte for byte, but for what was edited. An edited tree in which
 * macros were expanded or files included is spelt anew; `directives: "keep"` avoids that.
 */
export function print(tree: TranslationUnit): string {
  const { stage, target, hlslVersion, enable16BitTypes, dx9, defines } = tree;
  const fresh = parse(tree.sources.files[0].text, {
    stage: stage ?? undefined,
    target,
    hlslVersion: hlslVersion ?? undefined,
    enable16BitTypes,
    dx9,
    defines,
    directives: tree.asWritten ? "keep" : "expand",
  });
  return printTree(tree, fresh.tree, HLSL_SPELLING);
}
