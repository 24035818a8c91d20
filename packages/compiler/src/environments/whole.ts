import type { Environment, EnvironmentName } from "./environment.js";
import { resolveEnvironment } from "./presets.js";

/** Whether a text has `main`, or a function that the environment's `main` calls. Else it is a chunk. */
export function isWhole(text: string, given: EnvironmentName | Environment = {}): boolean {
  if (/\bmain\s*\(/.test(text)) return true;
  const { epilogue, variants = [] } = resolveEnvironment(given);
  const epilogues = JSON.stringify([epilogue, ...variants.map((variant) => variant.epilogue)]);
  const called = epilogues.replaceAll("\\n", " ").match(/\w+(?=\s*\()/g) ?? [];
  return called.some((name) => new RegExp(`\\w\\s+${name}\\s*\\([^()]*\\)\\s*\\{`).test(text));
}
