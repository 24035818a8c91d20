/** Ties names to the words of the text, and finds the words that no node accounts for. */
import { childrenOf, type BaseNode } from "../node.js";
import type { NamedNode } from "../scopes.js";
import { codeIn, type Lexeme } from "../text/lexemes.js";
import { walkTree } from "../walk.js";
import type { Job } from "./job.js";

const STAGE_PRAGMA = /^#\s*pragma\s+(?:kernel|vertex|fragment|geometry|hull|domain|surface)\b/;

/** Where a node's name is written. */
export function placeOf(job: Job, node: NamedNode): number {
  const { name, at, start, end } = node;
  if (end - start === name.length) return start;
  const children = childrenOf(node);
  const isOwn = (word: Lexeme | undefined): boolean =>
    word?.text === name &&
    !children.some((child) => child.start <= word.start && word.start < child.end);
  const anchored = job.lexemes.at(job.indexAt(at));
  return (isOwn(anchored) ? anchored : job.within(node).find(isOwn))?.start ?? at;
}

/**
 * The words and strings that may name a global though they are in no node: those of an effect's
 * techniques and states, and the function that an attribute or one of Unity's pragmas names.
 */
export function strayWords(job: Job): Lexeme[] {
  const { tree, scopes } = job.reading;
  const claimed = new Set(
    [...scopes.bindings.keys(), ...scopes.unresolved].map((node) => placeOf(job, node)),
  );
  walkTree<BaseNode>(tree, {
    enter(node: BaseNode) {
      if (/^(?:register|packoffset|semantic)$/.test(node.kind))
        for (const { start } of job.within(node)) claimed.add(start);
      else if ("name" in node && typeof node.name === "string" && node.kind !== "directive")
        claimed.add(placeOf(job, node as NamedNode));
    },
  });
  return job.lexemes.flatMap((lexeme, index, all) => {
    const { kind, text, start, end } = lexeme;
    if (kind === "directive" && STAGE_PRAGMA.test(text))
      return codeIn(lexeme).filter(
        (word, at, line) => at > 2 && word.kind === "word" && line[at + 1]?.text !== ":",
      );
    if (kind === "string" && all[index - 2]?.text.toLowerCase() === "patchconstantfunc")
      return { ...lexeme, text: text.slice(1, -1), start: start + 1, end: end - 1 };
    return kind === "word" && !claimed.has(start) && all[index - 1]?.text !== "." ? lexeme : [];
  });
}

/** Every lexeme of the code and of the directives. */
export function allCode({ lexemes }: Job): Lexeme[] {
  return lexemes.flatMap((lexeme) => (lexeme.kind === "directive" ? codeIn(lexeme) : lexeme));
}

/** Gives a test of whether `##` might put a name together from words of the text. */
export function pastedNames(job: Job): (name: string) => boolean {
  if (!job.macros.some(({ body }) => body.some(({ text }) => text === "##"))) return () => false;
  const words = new Set(allCode(job).map(({ text }) => text));
  return (name) => {
    const ends = [0];
    for (let end = 1; end <= name.length; end++)
      if (ends.some((start) => end - start < name.length && words.has(name.slice(start, end))))
        ends.push(end);
    return ends.at(-1) === name.length;
  };
}

/** The names that functions have in more than one namespace. */
export function spreadFunctions({ reading: { items, scopes } }: Job): string[] {
  const functions = new Set(
    items.flatMap(({ names }) => names.map((node) => scopes.bindings.get(node))),
  );
  const seen = new Set<string>();
  return [...functions].flatMap((binding) =>
    binding?.kind === "function" && seen.size === seen.add(binding.name).size ? binding.name : [],
  );
}

/** The functions that are declared inside others, and defined under the same names outside. */
export function localPrototypes({ reading: { scopes } }: Job): string[] {
  return [...new Set(scopes.bindings.values())].flatMap(({ kind, name, scope }) =>
    kind === "function" && scope.parent && !/^(?:namespace|struct|template)$/.test(scope.node.kind)
      ? name
      : [],
  );
}
