/**
 * Renames the locals of a text that keeps its directives. Other text may be joined to it, so its
 * globals stay, and so does any name that a macro or an included chunk might use.
 */
import {
  analyzeScopes,
  walk,
  type FunctionDefinition,
  type Scopes,
  type SyntaxTree,
} from "@x/glsl-parser";
import { lastAtMost } from "@x/diagnostics";
import { Branches, codeIn, conditionalRole, looksLikeMacro, macroDefinedBy } from "@x/syntax";

/** Small letters and digits, which no keyword and hardly any engine's macro is made of. */
function* freshNames(taken: ReadonlySet<string>): Generator<string, never> {
  for (let index = 0; ; index++) {
    const name =
      String.fromCharCode(97 + (index % 26)) + (index < 26 ? "" : Math.floor(index / 26));
    if (!taken.has(name)) yield name;
  }
}

interface Macros {
  /** Every word of a directive. */
  readonly words: Set<string>;
  /** The macros whose effect on the names around them is not plain. */
  readonly opaque: Set<string>;
  readonly defined: Set<string>;
}

function readMacros({ directives }: SyntaxTree, branches: Branches): Macros {
  const words = new Set(directives.flatMap(codeIn).map(({ text }) => text));
  const macros = directives.flatMap((directive) => macroDefinedBy(directive) ?? []);
  const defined = new Set(macros.map(({ name }) => name.text));
  const opaque = new Set<string>();
  for (const { name, parameters, body } of macros) {
    // Under `#ifndef`, it is a default for what the engine may define otherwise.
    const isOpen =
      branches.at(name.start).opener === "ifndef" && body.some(({ kind }) => kind === "word");
    const isTricky = body.some(({ text }, index) => {
      const isMember = body[index - 1]?.text === ".";
      if (parameters?.includes(text)) return isMember;
      if ((isMember && defined.has(text)) || (text === "." && index === body.length - 1))
        return true;
      return /^[#;{}]/.test(text) || (looksLikeMacro(text) && !defined.has(text));
    });
    if (isOpen || isTricky) opaque.add(name.text);
  }
  for (const inner of opaque)
    for (const { name, body } of macros)
      if (body.some(({ text }) => text === inner)) opaque.add(name.text);
  return { words, opaque, defined };
}

/** Whether text that is not in the tree may stand in the function. */
function isOpen(node: FunctionDefinition, tree: SyntaxTree): boolean {
  const inside = <Part extends { start: number; end: number }>(parts: readonly Part[]): Part[] =>
    parts.slice(
      lastAtMost(parts, node.start, ({ end }) => end) + 1,
      lastAtMost(parts, node.end, ({ start }) => start) + 1,
    );
  return (
    inside(tree.unparsed).length > 0 ||
    inside(tree.directives).some(({ name }) => !conditionalRole(name))
  );
}

function renameIn(
  node: FunctionDefinition,
  { bindings, global }: Scopes,
  macros: Macros,
  branches: Branches,
): [number, string][] {
  const places = new Map<string, number[]>();
  const kept = new Set(macros.words);
  let open = false;
  walk(node, {
    pragma: () => (open = true),
    identifier(name, ancestors) {
      const binding = bindings.get(name);
      const parent = ancestors[ancestors.length - 1];
      if (!binding && parent.kind === "member" && parent.member === name) {
        // After a dot, a call with arguments is a macro's, which makes a field of one.
        const outer = ancestors[ancestors.length - 2];
        open ||= outer.kind === "call" && outer.callee === parent && outer.arguments.length > 0;
        return;
      }
      open ||=
        macros.opaque.has(name.name) ||
        (!binding && looksLikeMacro(name.name) && !macros.defined.has(name.name));
      // Where a build lacks the local, the name may be one that the engine declares.
      const isLocal =
        binding &&
        binding.scope !== global &&
        branches.cover(
          binding.declarations.filter(({ start }) => start <= name.start).map(({ start }) => start),
          name.start,
        );
      if (!isLocal) kept.add(name.name);
      else if (!places.get(name.name)?.push(name.start)) places.set(name.name, [name.start]);
    },
  });
  if (open) return [];
  const fresh = freshNames(kept);
  return [...places].flatMap(([name, starts]) => {
    const short = kept.has(name) ? name : fresh.next().value;
    return starts.map((start): [number, string] => [start, short]);
  });
}

/** The new names, by offset. */
export function renameLocals(tree: SyntaxTree, reserved: readonly string[]): Map<number, string> {
  const branches = new Branches(tree.directives);
  const macros = readMacros(tree, branches);
  for (const name of reserved) macros.words.add(name);
  const scopes = analyzeScopes(tree);
  return new Map(
    tree.items.flatMap((item) =>
      item.kind === "function-definition" && !isOpen(item, tree)
        ? renameIn(item, scopes, macros, branches)
        : [],
    ),
  );
}
