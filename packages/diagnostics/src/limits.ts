/**
 * Every stated limit. Each is far above what real shaders need, and low enough that a refusal is
 * quick and no stage runs out of stack. docs/reference/limits.md describes them.
 */

export interface Limit {
  readonly max: number;
  /** What is counted, in the plural. */
  readonly counts: string;
}

export const LIMITS = {
  sourceLength: { max: 2 ** 25, counts: "characters of source, with included files" },
  tokens: { max: 2 ** 21, counts: "tokens, before or after preprocessing" },
  tokenLength: { max: 2 ** 16, counts: "characters in a name or a number" },
  includeDepth: { max: 200, counts: "levels of nested #include" },
  includeCount: { max: 10_000, counts: "#include directives" },
  conditionalDepth: { max: 1024, counts: "levels of nested #if" },
  macroDepth: { max: 256, counts: "levels of macro calls in macro arguments" },
  macroTokens: { max: 2 ** 22, counts: "tokens handled in macro expansions" },
  nesting: { max: 512, counts: "levels of nested expressions, statements or declarations" },
  arrayDimensions: { max: 32, counts: "dimensions of an array" },
  typeDepth: { max: 255, counts: "levels of structs and arrays in a type" },
  typeMembers: { max: 2 ** 16, counts: "members in a type, with those of nested structs" },
  typeComponents: { max: 2 ** 31 - 1, counts: "scalar components in a type" },
  constantComponents: { max: 2 ** 20, counts: "scalar components in a constant or a copy" },
  templateDepth: { max: 64, counts: "levels of nested template instantiations" },
  templateInstances: { max: 100_000, counts: "uses of templates" },
  flattenedParts: { max: 2 ** 14, counts: "parts of a variable that is split into its members" },
  diagnostics: { max: 1000, counts: "errors" },
} as const satisfies Record<string, Limit>;

export type LimitName = keyof typeof LIMITS;
