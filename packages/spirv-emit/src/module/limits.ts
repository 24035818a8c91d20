/** The limits of SPIR-V itself ("Universal Limits"), which a legal shader can still exceed. */

export interface Limit {
  readonly most: number;
  readonly what: string;
}

export const LIMITS = {
  ids: { most: 4_194_302, what: "results in a module" },
  instructionWords: { most: 65_535, what: "words in an instruction" },
  members: { most: 16_383, what: "members in a structure" },
  structureNesting: { most: 255, what: "levels of nested structures" },
  parameters: { most: 255, what: "parameters of a function" },
  indexes: { most: 255, what: "indexes in one access" },
  cases: { most: 16_383, what: "cases in a switch" },
  bytes: { most: 0xffff_ffff, what: "bytes in an offset or a stride" },
} as const satisfies Record<string, Limit>;

/** Unwinds to `emitSpirv`, which reports it at the statement that was being written. */
export class LimitExceeded extends Error {
  readonly limit: Limit;

  constructor(limit: Limit) {
    super(limit.what);
    this.limit = limit;
  }
}

export function checkLimit(limit: Limit, count: number): void {
  if (count > limit.most) throw new LimitExceeded(limit);
}
