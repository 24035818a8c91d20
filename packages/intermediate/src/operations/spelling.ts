/** The regular ways in which the tree dump spells an operation. */

function spell<Name extends string>(
  names: readonly string[],
  entry: (name: string) => [operation: string, label: string],
): Record<Name, string> {
  return Object.fromEntries(names.map(entry)) as Record<Name, string>;
}

export function named<const Name extends string>(names: readonly Name[]): Record<Name, string> {
  return spell(names, (name) => [name, name]);
}

export function capitalized<const Name extends string>(
  names: readonly Name[],
): Record<Name, string> {
  return spell(names, (name) => [name, name[0].toUpperCase() + name.slice(1)]);
}

/** Operations whose names end in a vendor's suffix, which the dump leaves out. */
export function suffixed<Suffix extends string, const Label extends string>(
  suffix: Suffix,
  labels: readonly Label[],
): Record<`${Label}${Suffix}`, string> {
  return spell(labels, (label) => [label + suffix, label]);
}

/** Every name made of the prefix, one of the middles and one of the endings. */
export function product<
  Prefix extends string,
  const Middle extends string,
  const Ending extends string,
>(
  prefix: Prefix,
  middles: readonly Middle[],
  endings: readonly Ending[],
): `${Prefix}${Middle}${Ending}`[] {
  return middles.flatMap((middle) =>
    endings.map((ending) => `${prefix}${middle}${ending}` as const),
  );
}
