import type { Signature } from "@x/intermediate";

/** The function whose body is being checked. */
export interface FunctionState {
  readonly signature: Signature;
  readonly isEntryPoint: boolean;
  /** Whether a `return` statement has been seen, at any depth. */
  hasReturned: boolean;
}
