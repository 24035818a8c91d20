/** The `.conf` format: a name and a number for each resource limit. `#` and `//` start comments. */
import { closestName } from "@x/diagnostics";
import { DEFAULT_RESOURCE_LIMITS, type ResourceLimits } from "@x/intermediate";
import { decode } from "@x/preprocessor";
import { CommandError } from "../io.js";
import { readInput } from "./read.js";

export function defaultLimitsText(): string {
  return Object.entries(DEFAULT_RESOURCE_LIMITS)
    .map(([name, value]) => `${name} ${value}\n`)
    .join("");
}

/** An unknown name is only a warning, since other versions of glslang have other limits. */
export function parseLimits(
  text: string,
  origin: string,
  warn: (message: string) => void,
): Partial<ResourceLimits> {
  const words = text.replace(/(#|\/\/).*/g, "").match(/\S+/g) ?? [];
  const limits = new Map<string, number>();
  for (let i = 0; i < words.length; i += 2) {
    const [name, value = ""] = words.slice(i, i + 2);
    if (!/^-?\d+$/.test(value))
      throw new CommandError(`${origin}: '${name}' must be followed by a number`);
    if (Object.hasOwn(DEFAULT_RESOURCE_LIMITS, name)) {
      limits.set(name, Number(value));
      continue;
    }
    const suggestion = closestName(name, Object.keys(DEFAULT_RESOURCE_LIMITS));
    warn(
      `${origin}: '${name}' is not a limit${suggestion ? `; did you mean '${suggestion}'?` : ""}`,
    );
  }
  return Object.fromEntries(limits);
}

export function readLimits(path: string, warn: (message: string) => void): Partial<ResourceLimits> {
  return parseLimits(decode(readInput(path)), path, warn);
}
