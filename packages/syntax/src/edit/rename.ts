/** Renames, after trying the edit: it must add no error, and every name must keep its meaning. */
import { NO_POSITION } from "@x/diagnostics";
import type { SourceText } from "@x/preprocessor";
import type { BaseNode } from "../node.js";
import type { Binding, NamedNode } from "../scopes.js";
import { applyEdits, type TextEdit } from "../text/edits.js";
import { Job, type EditLanguage, type EditResult } from "./job.js";
import { buildsOf, membersFromMacros, memberUses, type MemberLanguage } from "./members.js";
import * as messages from "./messages.js";
import {
  allCode,
  localPrototypes,
  pastedNames,
  placeOf,
  spreadFunctions,
  strayWords,
} from "./words.js";

type AnyBinding = Binding<NamedNode, BaseNode>;

/** The names of the preprocessor, and of built-in variables and macros. */
const RESERVED = /^(?:gl_|GL_|__\w+__$|defined$)/;

export function isName(text: string): boolean {
  return /^[A-Za-z_]\w*$/.test(text);
}

/** The edits that give a new spelling to the names at some offsets. */
export function renameEdits(offsets: Iterable<number>, from: string, to: string): TextEdit[] {
  return [...new Set(offsets)].map((start) => ({ start, end: start + from.length, text: to }));
}

/** Which names refer to the same declaration, in a form that does not depend on their spelling. */
export function meaningOf(declarations: readonly (object | null)[]): string {
  const ids = new Map<object | null, number>([[null, 0]]);
  return declarations
    .map((declaration) => ids.get(declaration) ?? ids.set(declaration, ids.size).size - 1)
    .join();
}

function meaningOfText({ reading: { scopes } }: Job): string {
  const counts = [...new Set(scopes.bindings.values())].map(({ references }) => references.length);
  return `${meaningOf([...scopes.bindings.values()])} ${counts.join()}`;
}

/** A use may mean one declaration in one build and another in the next. Then both are renamed. */
function entangled(job: Job, first: AnyBinding): AnyBinding[] {
  const alike = [...new Set(job.reading.scopes.bindings.values())].filter(
    ({ name }) => name === first.name,
  );
  const group = new Set([first]);
  for (const { references } of group) {
    const uses = new Set(references);
    for (const other of alike) if (other.references.some((use) => uses.has(use))) group.add(other);
  }
  return [...group];
}

/** A call may find a function through `using namespace`, or through the types of its arguments. */
function mayCrossNamespaces(job: Job, { name, scope }: AnyBinding): boolean {
  const { unresolved } = job.reading.scopes;
  if (scope.node.kind === "namespace" && unresolved.some((use) => use.name === name)) return true;
  return spreadFunctions(job).includes(name) && job.lexemes.some(({ text }) => text === "using");
}

function doubtAbout(job: Job, binding: AnyBinding, language: EditLanguage): string | null {
  const { name, kind, references, certain } = binding;
  if (name.startsWith("gl_")) return "it is built in";
  if (pastedNames(job)(name)) return "a macro may put it together with ##";
  if (
    kind === "function" &&
    language.isBuiltInFunction(name) &&
    !references.every((use) => certain.has(use))
  )
    return "only types tell its calls from those of the built-in function";
  if (kind === "function" && localPrototypes(job).includes(name))
    return "it is also declared inside a function";
  if (kind === "function" && mayCrossNamespaces(job, binding))
    return "only types tell which namespace some of its calls mean";
  return null;
}

function offsetsOf(
  job: Job,
  target: string | number,
  name: string,
  language: EditLanguage,
): number[] {
  const { global, bindings } = job.reading.scopes;
  if (job.macros.some((macro) => macro.name.text === name))
    return allCode(job).flatMap(({ text, start }) => (text === name ? start : []));
  const isTarget = (node: NamedNode): boolean =>
    node.name === name && placeOf(job, node) === target;
  const binding =
    typeof target === "string"
      ? global.bindings.get(name)
      : [...bindings].find(([node]) => isTarget(node))?.[1];
  if (!binding) {
    job.log.report(messages.noSuchName, typeof target === "number" ? target : NO_POSITION, name);
    return [];
  }
  const group = entangled(job, binding);
  const doubt = group
    .map((member) => doubtAbout(job, member, language))
    .find((reason) => reason !== null);
  if (doubt) job.log.report(messages.unsureUse, binding.declarations[0], name, doubt);
  const stray = group.some(({ scope }) => scope === global)
    ? strayWords(job).filter(({ text }) => text === name)
    : [];
  const nodes = group.flatMap(({ declarations, references }) => declarations.concat(references));
  return nodes.map((node) => placeOf(job, node)).concat(stray.map(({ start }) => start));
}

function rename(
  source: SourceText,
  target: string | number,
  to: string,
  language: EditLanguage & MemberLanguage,
): EditResult {
  const job = new Job(source, language);
  if (job.errors.length > 0) return job.finish([], job.errors);
  const word =
    typeof target === "number"
      ? allCode(job).find(
          ({ kind, start, end }) => kind === "word" && start <= target && target <= end,
        )
      : undefined;
  const from = word?.text ?? String(target).replace(/^.*\./, "");
  const member = memberUses(job, word?.start ?? target, from, language);
  const offsets =
    member?.offsets ??
    offsetsOf(job, word?.start ?? target, word?.text ?? String(target), language);
  const where = offsets.at(0) ?? NO_POSITION;
  if (!isName(to) || RESERVED.test(to) || language.isKeyword(to))
    job.log.report(messages.badName, where, to);
  const edits = renameEdits(offsets, from, to);
  if (job.log.diagnostics.length > 0 || from === to) return job.finish([]);
  const after = new Job(applyEdits(job.text, edits), language);
  // A macro, or a macro's parameter, takes every word of its spelling.
  const isCaptured = job.macros.some(({ name, parameters, body }) => {
    if (name.text === from) return allCode(job).some((other) => other.text === to);
    return (
      name.text === to ||
      (parameters?.includes(to) && body.some(({ start }) => offsets.includes(start)))
    );
  });
  // Only the checker knows where a built-in function's name may be declared.
  const builds =
    member?.builds ?? (language.isBuiltInFunction(to) ? buildsOf(job, language) : null);
  const addsErrors =
    builds &&
    buildsOf(after, language).some(
      ({ errorCount }, index) => errorCount > builds[index].errorCount,
    );
  if (!member && membersFromMacros(after, language) !== membersFromMacros(job, language))
    job.log.report(
      messages.unsureUse,
      where,
      from,
      "a macro also makes a field or a swizzle of it",
    );
  if (
    isCaptured ||
    addsErrors ||
    after.errors.length > 0 ||
    meaningOfText(after) !== meaningOfText(job)
  )
    job.log.report(messages.nameTaken, where, to);
  return job.finish(edits);
}

export interface Rename {
  /**
   * Renames a global or a macro by its name, a field as `"Light.color"`, or any name by an offset in
   * it, in every branch and every macro. It is refused if another name would change its meaning.
   */
  (source: SourceText, target: string | number, to: string): EditResult;
}

export function renamer(language: EditLanguage, members: MemberLanguage): Rename {
  return (source, target, to) => rename(source, target, to, { ...language, ...members });
}
