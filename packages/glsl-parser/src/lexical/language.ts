/** The variety of GLSL that a text is in, as far as its tokens depend on it. */
import type { Profile, Stage, Target } from "@x/intermediate";
import type { Token } from "@x/preprocessor/internal";
import { impliedExtensions, isExtension, type Extension } from "../extensions.js";
import { isOnlyForBuilding, isWebGlExtension } from "../webgl.js";
import { versionLine } from "./version.js";

export interface Language {
  version: number;
  profile: Profile;
  /** A snippet of no version and no stage. It may use anything. */
  readonly lenient: boolean;
  readonly stage: Stage | null;
  /** "none" for WebGL, whose shaders are read alike for any target. */
  readonly target: Target;
  readonly webgl: boolean;
}

/** The extensions that are on. It holds "all" after `#extension all : warn`. */
export type ExtensionSet = Set<Extension | "all">;

/** The first versions that have something, and the extensions that give it to the others. */
export interface Gate {
  readonly desktop?: number;
  readonly es?: number;
  readonly extensions?: readonly Extension[];
}

export function isOpen(gate: Gate, language: Language, extensions: ExtensionSet): boolean {
  if (language.version >= (gate[language.profile === "es" ? "es" : "desktop"] ?? Infinity))
    return true;
  return extensions.size > 0 && (gate.extensions?.some((name) => extensions.has(name)) ?? false);
}

/** The lines that would open a gate, as the text of a note; "" if none would. */
export function remedyFor(gate: Gate, language: Language): string {
  const es = language.profile === "es";
  const first = es ? gate.es : gate.desktop;
  const lines = (gate.extensions ?? []).map((name) => `'#extension ${name} : enable'`);
  if (first !== undefined) lines.unshift(`${versionLine(first, es)} or later`);
  return lines.length > 0 ? `it is allowed by ${lines.join(", or by ")}` : "";
}

function setExtension(extensions: ExtensionSet, name: Extension, on: boolean): void {
  if (on) extensions.add(name);
  else extensions.delete(name);
  for (const implied of impliedExtensions(name)) setExtension(extensions, implied, on);
}

/** Follows a well-formed `#extension`. The checker reports one that cannot be honoured. */
export function applyExtension(
  extensions: ExtensionSet,
  [name, , behavior]: readonly Token[],
  { webgl, version }: Language,
): void {
  const on = behavior.text !== "disable";
  if (
    webgl &&
    isExtension(name.text) &&
    !isWebGlExtension(name.text, version) &&
    !isOnlyForBuilding(name.text)
  )
    return;
  if (isExtension(name.text)) setExtension(extensions, name.text, on);
  else if (name.text === "all" && !on) extensions.clear();
  else if (name.text === "all" && behavior.text === "warn") extensions.add("all");
}
