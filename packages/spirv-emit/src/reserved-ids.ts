/**
 * Ids are handed out on first need, so glslang's words depend on types and constants that it asks
 * for early, or never uses. We ask for the same ones, through `reserveId`. None changes what a module
 * means, and test/reserved-ids.test.ts has a shader for each.
 */
export type Reservation =
  /** `bool`, before the left operand of a `&&` or `||` that branches. */
  | "short-circuit result"
  /** The type of a `?:` that selects, before its two values. */
  | "selection result"
  /** The type of a vector, before one of its components is chosen. */
  | "vector of components"
  /** The type of a swizzle, before the load of its vector. */
  | "swizzle result"
  /** `int64_t`, beside the `uint64_t` that an index is promoted to. */
  | "signed wide index"
  /** The declared type of a built-in variable that SPIR-V gives another. */
  | "source type of a built-in"
  /** The mask of a tensor access as a constant, though the operand is a literal. */
  | "tensor mask"
  /** The element at which a cooperative matrix starts, computed a second time. */
  | "repeated element"
  /** The offset 0 in a heap, though its first member has another. */
  | "start of a heap"
  /** An array of references, declared again once their pointer is defined. */
  | "repeated member type";

/** Marks a call that is made only for the ids that it takes. */
export function reserveId(_reason: Reservation, _unused: unknown): void {}
