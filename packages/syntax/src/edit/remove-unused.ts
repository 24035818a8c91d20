/** Removes the functions, types and variables that no build of a shader uses. */
import { lastAtMost, NO_POSITION } from "@x/diagnostics";
import type { SourceText } from "@x/preprocessor";
import type { NamedNode } from "../scopes.js";
import type { TextEdit } from "../text/edits.js";
import { Job, type EditLanguage, type EditResult, type Item } from "./job.js";
import { noEntryPoint } from "./messages.js";
import { localPrototypes, pastedNames, spreadFunctions, strayWords } from "./words.js";

export interface RemoveOptions {
  /** Names that stay with all that they use, beside the entry points. */
  keep?: readonly string[];
}

function overloadUses({ reading: { scopes } }: Job, declaration: NamedNode): readonly NamedNode[] {
  const binding = scopes.bindings.get(declaration);
  const overload = binding?.overloads.find(({ declarations }) =>
    declarations.includes(declaration),
  );
  // HLSL's `struct S s;` uses a structure by declaring it again.
  return overload?.references ?? binding?.references.concat(binding.declarations) ?? [];
}

/**
 * Gives the uses that may mean a declaration. Only types choose among templates and among functions
 * of several namespaces, or find a function through its arguments or after the template that calls it.
 */
function useFinder(job: Job): (declaration: NamedNode) => readonly NamedNode[] {
  const { items, scopes } = job.reading;
  const loose = new Map<string, Set<NamedNode>>();
  const add = (use: NamedNode): unknown =>
    loose.set(use.name, (loose.get(use.name) ?? new Set()).add(use));
  scopes.unresolved.forEach(add);
  const templates = items.flatMap(({ node, names }) => (node.kind === "template" ? names : []));
  const unsure = new Set([
    ...templates.map(({ name }) => name),
    ...spreadFunctions(job),
    ...localPrototypes(job),
  ]);
  for (const binding of new Set(scopes.bindings.values()))
    if (binding.kind === "function" && unsure.has(binding.name)) binding.references.forEach(add);
  return (declaration) => [
    ...overloadUses(job, declaration),
    ...(loose.get(declaration.name) ?? []),
  ];
}

function usedItems(job: Job, keep: readonly string[]): Set<Item> {
  const { items, tree } = job.reading;
  const named = new Set([...keep, ...strayWords(job).map(({ text }) => text)]);
  const mayBePasted = pastedNames(job);
  // An included file may use whatever comes before it.
  const lastInclude = tree.directives.findLast(({ name }) => name === "include")?.start ?? -1;
  const usesOf = useFinder(job);
  const used = new Set<Item>();
  const needs = new Map<Item, Item[]>();
  for (const item of items) {
    const { role, names, node } = item;
    const isCut =
      !job.isBalanced(node) ||
      tree.unparsed.some(
        ({ end }) => end <= node.start && job.indexAt(end) === job.indexAt(node.start),
      );
    if (role !== "internal" || node.start < lastInclude || isCut) used.add(item);
    for (const declaration of names) {
      if (named.has(declaration.name) || mayBePasted(declaration.name)) used.add(item);
      for (const { start } of usesOf(declaration)) {
        const user = items[lastAtMost(items, start, (other) => other.node.start)];
        // A macro outlasts the function that it is defined in.
        const inMacro = job.lexemes[job.indexAt(start + 1) - 1].kind === "directive";
        if (inMacro || !user || start >= user.node.end) used.add(item);
        else if (!needs.get(user)?.push(item)) needs.set(user, [item]);
      }
    }
  }
  for (const item of used) for (const needed of needs.get(item) ?? []) used.add(needed);
  return used;
}

/** Editors take no edits that overlap. */
function joined(edits: readonly TextEdit[]): TextEdit[] {
  const list: TextEdit[] = [];
  for (const edit of edits) {
    const last = list.at(-1);
    if (!last || last.end <= edit.start) list.push(edit);
    else list[list.length - 1] = { start: last.start, end: edit.end, text: last.text + edit.text };
  }
  return list;
}

function removeUnused(job: Job, { keep = [] }: RemoveOptions = {}): EditResult {
  if (job.errors.length > 0) return job.finish([], job.errors);
  const { items } = job.reading;
  if (keep.length === 0 && !items.some(({ role }) => role === "entry"))
    job.log.report(noEntryPoint, NO_POSITION);
  const used = usedItems(job, keep);
  return job.finish(
    joined(items.filter((item) => !used.has(item)).map(({ node }) => job.removal(node))),
  );
}

export interface RemoveUnused {
  /** Removes the functions, types and variables that no build uses, with their comments. */
  (source: SourceText, options?: RemoveOptions): EditResult;
}

export function remover(language: EditLanguage): RemoveUnused {
  return (source, options) => removeUnused(new Job(source, language), options);
}
