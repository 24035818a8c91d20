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

/** Adds an extension where one stands in for the version. Otherwise it says what is lacking. */
function meetVersion(
  requirement: Requirement,
  version: number,
  extensions: string[],
): string | null {
  if (version > requirement.lastVersion)
    return `this is gone after ${versionName(requirement.lastVersion)}`;
  if (version >= requirement.version) return null;
  if (requirement.extensions.length === 0)
    return requirement.version === Infinity
      ? null
      : `this needs ${versionName(requirement.version)} or later`;
  if (!requirement.extensions.some((name) => extensions.includes(name)))
    extensions.push(requirement.extensions[0]);
  return null;
}

function complete(
  { words, needs, rest }: Survey,
  capabilities: number[],
  extensions: string[],
): Fault | null {
  const version = words[1];
  const implied = new Set<number>();
  for (const capability of capabilities) addWithImplied(implied, capability);
  const origins = new Map<number | string, number>();
  for (const { requirement, at } of needs) {
    const choices = requirement.capabilities;
    if (choices.length > 0 && !choices.some((capability) => implied.has(capability))) {
      const chosen = choices.find(suitsShaders);
      if (chosen === undefined) return { message: "only OpenCL's kernels have this", at };
      capabilities.push(chosen);
      origins.set(chosen, at);
      addWithImplied(implied, chosen);
    }
    const message = meetVersion(requirement, version, extensions);
    if (message) return { message, at };
  }
  for (const feature of capabilities) {
    const requirement = capabilityRequirement(feature);
    const count = extensions.length;
    const message = requirement && meetVersion(requirement, version, extensions);
    if (message) return { message, at: origins.get(feature) ?? rest, feature };
    if (extensions.length > count) origins.set(extensions[count], feature);
  }
  const late = extensions.find((name) => extensionVersion(name) > version);
  if (!late) return null;
  const message = `this needs ${late}, and so ${versionName(extensionVersion(late))} or later`;
  const capability = origins.get(late);
  return { message, at: origins.get(capability ?? -1) ?? rest, feature: capability ?? late };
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
  const [capabilities, extensions] = [kept.capabilities.slice(), kept.extensions.slice()];
  const fault = complete(survey, capabilities, extensions);
  const equal = <Item>(a: Item[], b: Item[]): boolean =>
    a.length === b.length && a.every((item, i) => item === b[i]);
  const isSame = equal(capabilities, survey.capabilities) && equal(extensions, survey.extensions);
  return { words: fault || isSame ? words : withFeatures(survey, capabilities, extensions), fault };
}

/** The line that the last OpLine before an instruction gives, or 0. */
export function lineAt(words: Uint32Array, instruction: number): number {
  let line = 0;
  for (let at = HEADER_WORDS; at < instruction; at += words[at] >>> 16)
    if ((words[at] & 0xffff) === Op.Line) line = words[at + 2];
  return line;
}
