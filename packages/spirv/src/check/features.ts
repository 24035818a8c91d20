/** Gives a module the capabilities and extensions that the grammar asks of its instructions. */
import { Capability, Op } from "../generated/enums.js";
import { encodeString, HEADER_WORDS } from "../words.js";
import {
  addWithImplied,
  capabilityRequirement,
  extensionVersion,
  type Requirement,
} from "./requirements.js";
import type { Fault, Survey } from "./survey.js";

export interface Features {
  readonly capabilities: readonly number[];
  readonly extensions: readonly string[];
}

export interface Completed {
  readonly words: Uint32Array;
  /** What no capability or extension can mend. */
  readonly fault: Fault | null;
}

const versionName = (version: number): string => `SPIR-V 1.${(version >> 8) & 0xff}`;

const suitsShaders = (capability: number): boolean =>
  !addWithImplied(new Set(), capability).has(Capability.Kernel);

function checkExtension(name: string, version: number): string | null {
  const least = extensionVersion(name);
  return least > version ? `this needs ${name}, and so ${versionName(least)} or later` : null;
}

/** Adds an extension where one stands in for the version. Otherwise it says what is lacking. */
function meetVersion(
  requirement: Requirement | null,
  version: number,
  extensions: string[],
): string | null {
  if (!requirement) return null;
  if (version > requirement.lastVersion)
    return `this is gone after ${versionName(requirement.lastVersion)}`;
  if (version >= requirement.version) return null;
  if (requirement.extensions.length === 0)
    return requirement.version === Infinity
      ? null
      : `this needs ${versionName(requirement.version)} or later`;
  for (const name of requirement.extensions) if (extensions.includes(name)) return null;
  extensions.push(requirement.extensions[0]);
  return checkExtension(requirement.extensions[0], version);
}

/** Those that only one extension brings come first, since that one may serve others too. */
function leastChoiceFirst(capabilities: readonly number[]): readonly number[] {
  if (capabilities.length < 2) return capabilities;
  const choices = (capability: number) => capabilityRequirement(capability)?.extensions.length ?? 0;
  return capabilities.toSorted((a, b) => choices(a) - choices(b));
}

function hasAny(set: ReadonlySet<number>, items: readonly number[]): boolean {
  for (let i = 0; i < items.length; i++) if (set.has(items[i])) return true;
  return false;
}

function complete(
  { words, needs, rest }: Survey,
  capabilities: number[],
  extensions: string[],
): Fault | null {
  const version = words[1];
  for (const feature of extensions) {
    const message = checkExtension(feature, version);
    if (message) return { message, at: rest, feature };
  }
  const implied = new Set<number>();
  for (const feature of leastChoiceFirst(capabilities)) {
    addWithImplied(implied, feature);
    const message = meetVersion(capabilityRequirement(feature), version, extensions);
    if (message) return { message, at: rest, feature };
  }
  for (const { requirement, at } of needs) {
    const choices = requirement.capabilities;
    let message = meetVersion(requirement, version, extensions);
    if (choices.length > 0 && !hasAny(implied, choices)) {
      const chosen = choices.find(suitsShaders);
      if (chosen === undefined) return { message: "only OpenCL's kernels have this", at };
      capabilities.push(chosen);
      addWithImplied(implied, chosen);
      message ??= meetVersion(capabilityRequirement(chosen), version, extensions);
    }
    if (message) return { message, at };
  }
  return null;
}

function withFeatures(
  { words, rest }: Survey,
  capabilities: number[],
  extensions: string[],
): Uint32Array {
  const head = Array.from(words.subarray(0, HEADER_WORDS));
  for (const capability of capabilities.sort((a, b) => a - b))
    head.push((2 << 16) | Op.Capability, capability);
  for (const name of extensions.sort()) {
    const text = encodeString(name);
    head.push(((text.length + 1) << 16) | Op.Extension, ...text);
  }
  const result = new Uint32Array(head.length + words.length - rest);
  result.set(head);
  result.set(words.subarray(rest), head.length);
  return result;
}

/** `kept` are those of the module's own features that stay, needed or not. */
export function completeFeatures(survey: Survey, kept: Features = survey): Completed {
  const { words } = survey;
  if (survey.fault || !survey.isComplete) return { words, fault: survey.fault };
  const capabilities = kept.capabilities.slice();
  const extensions = kept.extensions.slice();
  const fault = complete(survey, capabilities, extensions);
  const equal = <Item>(a: Item[], b: Item[]): boolean =>
    a.length === b.length && a.every((item, i) => item === b[i]);
  const isSame = equal(capabilities, survey.capabilities) && equal(extensions, survey.extensions);
  return { words: fault || isSame ? words : withFeatures(survey, capabilities, extensions), fault };
}

/** Gives each capability its extension, and judges nothing: for a module with inline SPIR-V. */
export function completeExtensions(survey: Survey): Uint32Array {
  const extensions = survey.extensions.slice();
  for (const capability of leastChoiceFirst(survey.capabilities))
    meetVersion(capabilityRequirement(capability), survey.words[1], extensions);
  return withFeatures(survey, survey.capabilities.slice(), extensions);
}

/** The line that the last OpLine before an instruction gives, or 0. */
export function lineAt(words: Uint32Array, instruction: number): number {
  let line = 0;
  for (let at = HEADER_WORDS; at < instruction; at += words[at] >>> 16)
    if ((words[at] & 0xffff) === Op.Line) line = words[at + 2];
  return line;
}
