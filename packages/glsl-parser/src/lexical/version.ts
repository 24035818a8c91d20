/** Versions and profiles: which exist, and which a stage or a target needs. */
import { NO_POSITION, type Log, type Where } from "@x/diagnostics";
import type { Profile, Stage, Target } from "@x/intermediate";
import * as messages from "./messages.js";

export interface Version {
  readonly version: number;
  readonly profile: Profile;
}

export const ES_VERSIONS = [100, 300, 310, 320];
export const DESKTOP_VERSIONS = [110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460];
const NEVER = Infinity;

type Minimum = readonly [desktop: number, es: number];

const PRIMITIVE: Minimum = [150, 310];
const MESH: Minimum = [450, 320];
const RAY_TRACING: Minimum = [460, NEVER];

export const STAGE_MINIMUMS: Record<Stage, Minimum> = {
  vertex: [110, 100],
  fragment: [110, 100],
  geometry: PRIMITIVE,
  "tessellation-control": PRIMITIVE,
  "tessellation-evaluation": PRIMITIVE,
  compute: [420, 310],
  task: MESH,
  mesh: MESH,
  "ray-generation": RAY_TRACING,
  intersection: RAY_TRACING,
  "any-hit": RAY_TRACING,
  "closest-hit": RAY_TRACING,
  miss: RAY_TRACING,
  callable: RAY_TRACING,
};

export function versionLine(version: number, es: boolean): string {
  return `'#version ${version}${es && version > 100 ? " es" : ""}'`;
}

/** The profiles that may follow a version, with the one that it has without any first. */
function profilesOf(version: number): readonly Profile[] {
  if (ES_VERSIONS.includes(version)) return ["es"];
  if (!DESKTOP_VERSIONS.includes(version)) return [];
  return version < 150 ? ["none"] : ["core", "compatibility"];
}

/**
 * The version that a number and a profile's name stand for, or the nearest one after an error.
 * As in glslang, these errors have no line, but they keep their range.
 */
export function resolveVersion(
  log: Log | null,
  version: number,
  name: string | null,
  where: Where,
): Version {
  const profiles = profilesOf(version);
  const unanchored =
    typeof where === "number" ? where : { start: where.start, end: where.end, at: NO_POSITION };
  if (profiles.length === 0) {
    log?.report(messages.unknownVersion, unanchored, version);
    return name === "es" ? { version: 310, profile: "es" } : { version: 450, profile: "core" };
  }
  const named = profiles.find((profile) => profile === name);
  if (version < 150) {
    if (name !== null) log?.report(messages.wrongProfile, unanchored, version, "no profile");
  } else if (!named && (name !== null || profiles[0] === "es")) {
    const takes = `the profile ${profiles.map((profile) => `'${profile}'`).join(" or ")}`;
    log?.report(messages.wrongProfile, unanchored, version, takes);
  }
  return { version, profile: named ?? profiles[0] };
}

/** Reads an option such as 450, "310es" or "150 compatibility". */
export function versionFromOption(log: Log | null, option: number | string): Version {
  if (option === 100) return { version: option, profile: "es" };
  const [, digits, name] = /^\s*(\d*)\s*(.*?)\s*$/s.exec(String(option)) ?? [];
  const version = Number(digits);
  const implied = version > 100 && profilesOf(version)[0] === "es" ? "es" : null;
  return resolveVersion(log, version, name || implied, NO_POSITION);
}

function raise(log: Log | null, current: Version, what: string, [desktop, es]: Minimum): Version {
  const isEs = current.profile === "es";
  if (current.version >= (isEs ? es : desktop)) return current;
  const lines = [versionLine(desktop, false)];
  if (es !== NEVER) lines.push(versionLine(es, true));
  log?.report(messages.versionTooLow, NO_POSITION, what, lines.join(" or "));
  // Going on in a version that fits avoids an error for each thing that the shader then uses.
  return versionFromOption(
    null,
    current.version > 100 && isEs && es !== NEVER ? es : Math.max(desktop, 450),
  );
}

/** Reports a version that the stage or the target cannot have, and returns one that they can. */
export function fitVersion(
  log: Log | null,
  version: Version,
  stage: Stage | null,
  target: Target,
): Version {
  if (stage) version = raise(log, version, `the ${stage} stage`, STAGE_MINIMUMS[stage]);
  if (target.api === "none") return version;
  if (version.profile === "compatibility") log?.report(messages.compatibilityForSpirv, NO_POSITION);
  return target.api === "vulkan"
    ? raise(log, version, "SPIR-V for Vulkan", [140, 310])
    : raise(log, version, "SPIR-V for OpenGL", [330, 310]);
}
