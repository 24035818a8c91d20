/** Rows of sentences about names, in which a family of names can share one. */

/**
 * A row starts with a pattern for the whole name. A function after it builds the sentence from
 * the parts that the pattern captured.
 */
export type Row = readonly [names: string, sentence: string | ((...parts: string[]) => string)];

/** Gives a lookup that takes the first row to match. The patterns are compiled on first use. */
export function tableOf(rows: () => readonly Row[]): (name: string) => string | undefined {
  let compiled: { pattern: RegExp; sentence: Row[1] }[] | undefined;
  const known = new Map<string, string | undefined>();
  const find = (name: string): string | undefined => {
    compiled ??= rows().map(([names, sentence]) => ({
      pattern: new RegExp(`^(?:${names})$`),
      sentence,
    }));
    for (const { pattern, sentence } of compiled) {
      const match = pattern.exec(name);
      if (!match) continue;
      const parts = match.slice(1).map((part) => part ?? "");
      return typeof sentence === "string" ? sentence : sentence(...parts);
    }
    return undefined;
  };
  return (name) => {
    if (!known.has(name)) known.set(name, find(name));
    return known.get(name);
  };
}

/** `a, b and c`, without the parts that are absent. */
export function listed(...parts: (string | false)[]): string {
  return new Intl.ListFormat("en-GB").format(parts.filter((part): part is string => !!part));
}

/** `MaxDrawBuffers` as `max draw buffers`. */
export function inWords(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
}
