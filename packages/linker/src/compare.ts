/** Says how two declarations of one name differ, in words for a message. */
import {
  Flag,
  hasMembers,
  isAnonymous,
  sameType,
  spellType,
  blockOf,
  isBuiltIn,
  isResourceStorage,
  type ArrayType,
  type Layout,
  type Qualifier,
  type StructType,
  type Type,
  type Variable,
} from "@x/intermediate";

export interface Comparison {
  /** Whether precision qualifiers count, as they do in ESSL. */
  readonly precision: boolean;
  /** The bits of `Qualifier.flags` that must agree. */
  readonly flags: number;
  /** The layout qualifiers that must agree where both declarations have them. */
  readonly layouts: readonly (keyof Layout)[];
}

const SHARED_LAYOUTS: readonly (keyof Layout)[] = [
  "location",
  "component",
  "index",
  "set",
  "binding",
  "matrix",
  "packing",
  "offset",
  "format",
  "constantId",
];

/** For a global of two units of one stage, and for a uniform of two stages. */
export function sharedComparison(precision: boolean): Comparison {
  const interpolation = Flag.centroid | Flag.smooth | Flag.flat | Flag.noperspective | Flag.sample;
  const flags = Flag.invariant | Flag.precise | Flag.patch | interpolation;
  return { precision, flags, layouts: SHARED_LAYOUTS };
}

function versus(what: string, here: unknown, there: unknown): string {
  return `${what} is ${String(here)} here and ${String(there)} there`;
}

function flagNames(flags: number): string {
  const names = Object.entries(Flag).filter(([, bit]) => flags & bit);
  return names.map(([name]) => name).join(" ") || "none";
}

function qualifierDifference(here: Qualifier, there: Qualifier, rules: Comparison): string | null {
  const [flags, otherFlags] = [here.flags & rules.flags, there.flags & rules.flags];
  if (flags !== otherFlags) return versus("the qualifier", flagNames(flags), flagNames(otherFlags));
  if (here.memory !== there.memory) return "their memory qualifiers are not the same";
  for (const field of rules.layouts) {
    const [value, other] = [here.layout[field], there.layout[field]];
    if (value !== undefined && other !== undefined && value !== other) {
      return versus(`the ${field}`, value, other);
    }
  }
  return null;
}

function sizeDifference(here: ArrayType, there: ArrayType): string | null {
  if (here.size > 0 && there.size > 0) {
    return here.size === there.size ? null : versus("the array size", here.size, there.size);
  }
  const [size, needed] = [here.size || there.size, Math.max(here.implicitSize, there.implicitSize)];
  return size > 0 && needed > size
    ? `one has ${size} elements, and the other uses element ${needed - 1}`
    : null;
}

function memberDifference(here: StructType, there: StructType, rules: Comparison): string | null {
  const [members, others] = [here, there].map((type) =>
    type.members.filter(({ hidden }) => !hidden),
  );
  for (let i = 0; i < Math.max(members.length, others.length); i++) {
    const [member, other] = [members.at(i), others.at(i)];
    if (!member || member.name !== other?.name) {
      const [name, otherName] = [member, other].map((item) =>
        item ? `'${item.name}'` : "missing",
      );
      return versus(`member ${i + 1}`, name, otherName);
    }
    const difference =
      typeDifference(member.type, other.type, rules) ??
      qualifierDifference(member.qualifier, other.qualifier, rules) ??
      precisionDifference(member, other, rules);
    if (difference) return `in member '${member.name}', ${difference}`;
  }
  return null;
}

function precisionDifference(
  here: Pick<Variable, "precision">,
  there: Pick<Variable, "precision">,
  rules: Comparison,
): string | null {
  const differs = rules.precision && here.precision !== there.precision;
  return differs ? versus("the precision", here.precision, there.precision) : null;
}

/** An array without a size matches any size that holds the elements that it uses. */
export function typeDifference(here: Type, there: Type, rules: Comparison): string | null {
  if (here.kind === "array" && there.kind === "array") {
    return sizeDifference(here, there) ?? typeDifference(here.element, there.element, rules);
  }
  if (hasMembers(here) && hasMembers(there) && here.name === there.name) {
    return memberDifference(here, there, rules);
  }
  return sameType(here, there) ? null : versus("the type", spellType(here), spellType(there));
}

function initializerDifference({ values }: Variable, { values: others }: Variable): string | null {
  const differs = values && others && values.some((value, i) => !Object.is(value, others[i]));
  return differs ? "their initial values are not the same" : null;
}

/** A built-in block has more members in later versions, so only those that both know count. */
function redeclarationDifference(here: StructType, there: StructType): string | null {
  const member = here.members.find(({ name, hidden }) =>
    there.members.some((other) => other.name === name && other.hidden !== hidden),
  );
  return member ? `only one of them has '${member.name}'` : null;
}

export function declarationDifference(
  here: Variable,
  there: Variable,
  rules: Comparison,
): string | null {
  const { storage } = here.qualifier;
  if (storage !== there.qualifier.storage)
    return versus("the storage", storage, there.qualifier.storage);
  if (isResourceStorage(storage) && isAnonymous(here) !== isAnonymous(there)) {
    return "only one of them has an instance name";
  }
  const [block, otherBlock] = [blockOf(here), blockOf(there)];
  if (block && otherBlock && isBuiltIn(here)) return redeclarationDifference(block, otherBlock);
  return (
    typeDifference(here.type, there.type, rules) ??
    qualifierDifference(here.qualifier, there.qualifier, rules) ??
    precisionDifference(here, there, rules) ??
    initializerDifference(here, there)
  );
}
