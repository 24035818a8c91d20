/**
 * Tells overloads apart by syntax alone, and so in every branch of an `#if`. A call whose arguments'
 * types are not plain to see may choose any overload with room for them.
 */
import type { BaseNode, BaseTree } from "../node.js";
import type { Binding, NamedNode, Overload, ScopeBuilder } from "../scopes.js";
import { looksLikeMacro, macroDefinedBy } from "../text/lexemes.js";

/** The name of a built-in numeric type, or null for any other and for one that is not known. */
export type TypeName = string | null;

export interface Signature {
  readonly parameters: readonly TypeName[];
  /** How many have no default value. */
  readonly required: number;
  readonly result: TypeName;
  /** The same for a prototype and its definition. */
  readonly key: string;
  readonly node: BaseNode;
}

/** What a language notes on its walk. */
export interface CallFacts<Named, Node> {
  readonly signatures: Map<Named, Signature>;
  /** By the name that is called. */
  readonly calls: Map<Named, { readonly node: Node; readonly arguments: readonly Node[] }>;
  /** By the name that declares a variable. */
  readonly variables: Map<Named, TypeName>;
}

export function createCallFacts<Named, Node>(): CallFacts<Named, Node> {
  return { signatures: new Map(), calls: new Map(), variables: new Map() };
}

export interface TypeRules<Named, Node> {
  /** `typeOfName` answers for a variable, and for the name in a call. */
  typeOf(
    node: Node,
    typeOfPart: (part: Node) => TypeName,
    typeOfName: (name: Named) => TypeName,
  ): TypeName;
  mayConvert(from: string, to: string): boolean;
}

/** Types deeper in an expression than this are left unknown. */
const DEEPEST = 32;

export function agreed(types: readonly TypeName[]): TypeName {
  return types.every((type) => type === types[0]) ? (types[0] ?? null) : null;
}

/** Fills in the `overloads` of each function. */
export function tellOverloadsApart<Named extends NamedNode, Node extends BaseNode>(
  { result: { bindings }, branches }: ScopeBuilder<Named, Node>,
  tree: BaseTree,
  facts: CallFacts<Named, Node>,
  rules: TypeRules<Named, Node>,
): void {
  const macros = new Set(tree.directives.map((directive) => macroDefinedBy(directive)?.name.text));
  const asides = [...tree.directives, ...tree.unparsed];
  const isBroken = (node: BaseNode): boolean =>
    asides.some(({ start, end }) => start < node.end && end > node.start);
  /** A macro may stand for several arguments. */
  const mayBeList = ({ start }: Node): boolean => {
    const word = /^\w*/.exec(tree.sources.files[0].text.slice(start, start + 64))?.[0] ?? "";
    return macros.has(word) || looksLikeMacro(word);
  };
  const signatureOf = ({ declarations }: Overload<Named>): Signature | undefined =>
    facts.signatures.get(declarations[0]);

  const typeOf = (node: Node, depth: number): TypeName =>
    depth > DEEPEST ? null : rules.typeOf(node, (part) => typeOf(part, depth + 1), typeOfName);
  const exact = new Map<Named, TypeName>();
  function typeOfName(name: Named): TypeName {
    const binding = bindings.get(name);
    if (!binding || macros.has(name.name)) return null;
    if (binding.kind === "function") return exact.get(name) ?? null;
    const places = binding.declarations.map(({ start }) => start);
    if (!branches.cover(places, name.start)) return null;
    return agreed(
      binding.declarations.map((declaration) => facts.variables.get(declaration) ?? null),
    );
  }

  function choose(
    { overloads, name }: Binding<Named, Node>,
    reference: Named,
  ): readonly Overload<Named>[] {
    const call = facts.calls.get(reference);
    if (!call || macros.has(name) || isBroken(call.node) || call.arguments.some(mayBeList))
      return overloads;
    const types = call.arguments.map((argument) => typeOf(argument, 0));
    const viable = overloads.filter((overload) => {
      const signature = signatureOf(overload);
      if (!signature || isBroken(signature.node)) return true;
      const { parameters, required } = signature;
      if (types.length < required || types.length > parameters.length) return false;
      return types.every(
        (type, index) => !type || !parameters[index] || rules.mayConvert(type, parameters[index]),
      );
    });
    const match = viable.find(
      (overload) =>
        !types.includes(null) &&
        signatureOf(overload)?.parameters.join() === types.join() &&
        branches.cover(
          overload.declarations
            .map(({ start }) => start)
            .filter((start) => start < reference.start),
          reference.start,
        ),
    );
    if (match)
      exact.set(
        reference,
        agreed(match.declarations.map((node) => facts.signatures.get(node)?.result ?? null)),
      );
    return match ? [match] : viable;
  }

  const functions = [...new Set(bindings.values())].filter(({ kind }) => kind === "function");
  for (const { declarations, overloads } of functions) {
    const byKey = new Map<string | undefined, Overload<Named>>();
    for (const declaration of declarations) {
      const key = facts.signatures.get(declaration)?.key;
      if (!byKey.get(key)?.declarations.push(declaration))
        byKey.set(key, { declarations: [declaration], references: [] });
    }
    overloads.push(...byKey.values());
  }
  // Inner calls come first, so that their results are known to the calls around them.
  const uses = functions.flatMap((binding) =>
    binding.references.map((reference) => ({ binding, reference })),
  );
  const endOf = (reference: Named): number => (facts.calls.get(reference)?.node ?? reference).end;
  for (const { binding, reference } of uses.sort(
    (a, b) => endOf(a.reference) - endOf(b.reference),
  )) {
    for (const overload of choose(binding, reference)) overload.references.push(reference);
    if (exact.has(reference)) binding.certain.add(reference);
  }
}
