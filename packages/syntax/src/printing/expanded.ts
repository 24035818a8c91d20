/** For a tree in which macros were expanded or files included, so that some nodes have no text. */
import { fileAt, lastAtMost, type SourceTable } from "@x/diagnostics";
import type { SourceOptions } from "@x/preprocessor";
import { childrenOf, type BaseNode, type BaseTree } from "../node.js";
import type { Comparison } from "./compare.js";

export function isExpanded({ asWritten, sources: { files } }: BaseTree): boolean {
  return !asWritten && (files.length > 1 || Boolean(files[0].expansions?.length));
}

/** The options that give a second parse the other texts that the first one read. */
export function otherTextsOf(sources: SourceTable): SourceOptions {
  const [main, ...others] = sources.files;
  const preamble = others.find(({ includedAt }) => includedAt < 0)?.text;
  const included = others.flatMap(({ name, text, includedAt }) => {
    const from = fileAt(sources, includedAt);
    if (!from) return [];
    const line = from.text.slice(includedAt - from.base).split(/[\r\n]/, 1)[0];
    return { from: from.name, name: /["<](.*?)[">]/.exec(line)?.[1], file: name, text };
  });
  const include: SourceOptions["include"] = (name, { from }) =>
    included.find((each) => each.from === from && each.name === name);
  return { file: main.name, preamble, include: included.length > 0 ? include : undefined };
}

/** An edit cannot be carried back into a macro, so a call that holds one is written out. */
export function spellEditedCalls(tree: BaseTree, { changed, sources }: Comparison): void {
  const { expansions = [] } = tree.sources.files[0];
  const home = sources.get(tree);
  const made = [...changed].filter((node) => {
    const call = expansions[lastAtMost(expansions, node.start, ({ start }) => start)];
    return node !== tree && sources.get(node) === home && node.end <= call?.end;
  });
  const nodes = new Set<BaseNode>(made);
  for (const node of nodes) {
    if (sources.get(node) !== home) continue;
    sources.delete(node);
    for (const child of childrenOf(node)) nodes.add(child);
  }
}
