/** Each diagnostic is defined once, in a `messages` file of its package. */
import type { Severity } from "./diagnostic.js";

export interface Definition<Args extends unknown[]> {
  readonly severity: Severity;
  readonly code: string;
  readonly format: (...args: Args) => string;
}

export function defineError<Args extends unknown[]>(
  code: string,
  format: (...args: Args) => string,
): Definition<Args> {
  return { severity: "error", code, format };
}

export function defineWarning<Args extends unknown[]>(
  code: string,
  format: (...args: Args) => string,
): Definition<Args> {
  return { severity: "warning", code, format };
}
