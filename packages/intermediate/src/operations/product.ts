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
