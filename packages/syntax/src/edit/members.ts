/** Finds the uses of a field or a method. That takes types, so the text is checked in each build. */
import type { Diagnostic, Position } from "@x/diagnostics";
import { forcing } from "../analysis/builds.js";
import type { BaseNode, BaseTree } from "../node.js";
import type { NamedNode } from "../scopes.js";
import { applyEdits } from "../text/edits.js";
import { walkTree } from "../walk.js";
import type { Job } from "./job.js";
import * as messages from "./messages.js";
import { allCode, placeOf } from "./words.js";

export interface Member {
  /** The name of its structure or block. */
  readonly owner: string;
  readonly node: NamedNode;
}

/** `object.name`, in a build. */
interface Access {
  readonly node: BaseNode;
  readonly object: BaseNode;
  readonly name: string;
  /** The anchor of the member's declaration. A swizzle has none. */
  readonly declaredAt: Position | undefined;
}

interface Build {
  readonly errorCount: number;
  /** Without those whose object has no known type. */
  readonly accesses: readonly Access[];
}

export interface MemberLanguage<Tree extends BaseTree = BaseTree> {
  members(tree: Tree): Member[];
  /** Carries out the directives of a text, in the dialect of `like`. */
  parse(text: string, like: Tree): { tree: Tree; diagnostics: Diagnostic[] };
  analyze(tree: Tree): {
    readonly diagnostics: Diagnostic[];
    typeOf(expression: BaseNode): object | null;
    declarationOf(name: NamedNode): BaseNode | null;
  };
  /** The node that has the name, in a node of the kind "member". */
  nameOf(access: BaseNode): NamedNode;
}

const SWIZZLE = /^(?:[xyzw]{1,4}|[rgba]{1,4}|[stpq]{1,4})$/;

function build(text: string, like: BaseTree, language: MemberLanguage): Build {
  const { tree, diagnostics } = language.parse(text, like);
  const analysis = language.analyze(tree);
  const accesses: Access[] = [];
  walkTree<BaseNode>(tree, {
    member(node: BaseNode) {
      const { object } = node as BaseNode & Pick<Access, "object">;
      const named = language.nameOf(node);
      const declaredAt = analysis.declarationOf(named)?.at;
      if (analysis.typeOf(object)) accesses.push({ node, object, name: named.name, declaredAt });
    },
  });
  const all = diagnostics.concat(analysis.diagnostics);
  return { errorCount: all.filter(({ severity }) => severity === "error").length, accesses };
}

/** A build for each branch, which is made to take it. */
export function buildsOf(job: Job, language: MemberLanguage): Build[] {
  return job.branches.all.map((branch) =>
    build(applyEdits(job.text, forcing(job, branch)), job.reading.tree, language),
  );
}

/** The names after dots in each build, if a macro may put one there. */
export function membersFromMacros(job: Job, language: MemberLanguage): string {
  const replaced = new Set(
    job.macros.flatMap(({ name, parameters }) => [name.text, ...(parameters ?? [])]),
  );
  const mayPut =
    allCode(job).some(
      ({ text }, index, all) => replaced.has(text) && all[index - 1]?.text === ".",
    ) || job.macros.some(({ body }) => body.at(-1)?.text === ".");
  const names: string[] = [];
  for (const branch of mayPut ? job.branches.all : []) {
    const { tree } = language.parse(applyEdits(job.text, forcing(job, branch)), job.reading.tree);
    walkTree<BaseNode>(tree, {
      member: (node: BaseNode) => names.push(language.nameOf(node).name),
    });
  }
  return names.join();
}

/** What each word that follows a dot refers to in the builds. Those in macros share one list. */
function dottedWords(job: Job, name: string, builds: readonly Build[]): Map<number, Access[]> {
  const starts = allCode(job).flatMap(({ text, start }, index, all) =>
    text === name && all[index - 1]?.text === "." ? start : [],
  );
  const direct = new Map<number | undefined, Access[]>();
  for (const access of builds.flatMap(({ accesses }) => accesses)) {
    if (access.name !== name) continue;
    const start = starts.find((start) => access.object.end <= start && start < access.node.end);
    if (!direct.get(start)?.push(access)) direct.set(start, [access]);
  }
  const inMacros = direct.get(undefined) ?? [];
  const isInMacro = (start: number): boolean =>
    job.reading.tree.directives.some((line) => line.start < start && start < line.end) ||
    builds.some(({ accesses }) =>
      accesses.some(({ node, object }) => node.start <= start && start < object.end),
    );
  return new Map(
    starts.map((start) => [start, direct.get(start) ?? (isInMacro(start) ? inMacros : [])]),
  );
}

/** `target` is `"Owner.name"`, or the start of a name. Null if it is not a member. */
export function memberUses(
  job: Job,
  target: string | number,
  name: string,
  language: MemberLanguage,
): { offsets: number[]; builds: Build[] } | null {
  const { tree, scopes } = job.reading;
  const alike = language.members(tree).filter(({ node }) => node.name === name);
  // In HLSL, a method names its structure's members without a dot.
  const nodesOf = ({ node }: Member): NamedNode[] => {
    const binding = scopes.bindings.get(node);
    return binding ? binding.declarations.concat(binding.references) : [node];
  };
  const named = alike.find(
    (member) =>
      `${member.owner}.${name}` === target ||
      nodesOf(member).some((node) => placeOf(job, node) === target),
  );
  const isDotted = allCode(job).some(
    ({ start }, index, all) => start === target && all[index - 1]?.text === ".",
  );
  if (!named && !isDotted) return null;
  const builds = buildsOf(job, language);
  const words = dottedWords(job, name, builds);
  const refersTo = ({ declaredAt }: Access, member: Member): boolean =>
    nodesOf(member).some(({ at }) => at === declaredAt);
  const chosen =
    named ??
    alike.find((member) => words.get(Number(target))?.some((use) => refersTo(use, member)));
  if (!chosen) return null;
  // Each branch of an `#if` may declare the structure anew.
  const own = alike.filter(
    (other) => other === chosen || (other.owner && other.owner === chosen.owner),
  );
  const isOnly = own.length === alike.length && !SWIZZLE.test(name);
  const offsets = own.flatMap(nodesOf).map((node) => placeOf(job, node));
  for (const [start, uses] of words) {
    const verdicts = new Set(uses.map((use) => own.some((member) => refersTo(use, member))));
    const isInUnusedMacro = uses.length === 0 && !job.lexemes.some((word) => word.start === start);
    if (isInUnusedMacro && isOnly) verdicts.add(true);
    if (verdicts.size !== 1) {
      const reason = verdicts.size === 0 ? "is not known" : "is not always the same";
      job.log.report(messages.unsureUse, start, name, `the type before this '.' ${reason}`);
    } else if (verdicts.has(true)) offsets.push(start);
  }
  return { offsets, builds };
}
