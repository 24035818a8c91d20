/** Lists what an editor can offer: the built-in names, and the members of a type. */
import { spellType, type Type } from "@x/intermediate";
import { memberHolder, type Builtins, type Members } from "@x/semantics";
import { listPrototypes } from "../check/builtin-functions/index.js";
import { blockRows } from "../check/builtin-variables/blocks.js";
import { builtInNames, findBuiltIn } from "../check/builtin-variables/index.js";
import type { GlslCheckOptions } from "../check/options.js";
import { emptyContext } from "../check/unit.js";
import { allKeywords, standingOf } from "../lexical/keywords.js";
import type { SyntaxTree } from "../syntax/index.js";

export function listBuiltins(tree: SyntaxTree, options: GlslCheckOptions): Builtins {
  const context = emptyContext(tree, options);
  const language = { ...context, lenient: false };
  const extensions = new Set(context.extensions.keys());
  const words = [...allKeywords()].filter(
    ([, word]) =>
      word.wordClass !== "reserved" && standingOf(word, language, extensions) === "keyword",
  );
  const inBlocks = blockRows().flatMap(
    ({ instance, members }) => instance ?? members.map(([name]) => name),
  );
  const variables = new Set([...builtInNames(context), ...inBlocks]);
  return {
    functions: listPrototypes(context),
    variables: [...variables].filter((name) => findBuiltIn(context, name)),
    types: words.filter(([, word]) => word.wordClass === "type").map(([name]) => name),
    keywords: words.filter(([, word]) => word.wordClass !== "type").map(([name]) => name),
  };
}

export function listMembers(type: Type): Members {
  const members = memberHolder(type)?.members.filter(({ hidden }) => !hidden) ?? [];
  return {
    fields: members.map((member) => ({ name: member.name, type: spellType(member.type) })),
    methods: type.kind === "array" ? ["int length()"] : [],
  };
}
