/**
 * One pass over a module's words, by the grammar. It checks operands and ids, and collects what the
 * module declares and what it needs. It runs in every compile, so it makes no object for an instruction.
 */
import { Op } from "../generated/enums.js";
import { shaderGrammarOf, parametersOf, type OperandRule } from "../grammar.js";
import { byOpcode } from "../table.js";
import { decodeString, endOfString, HEADER_WORDS } from "../words.js";
import {
  enumerantRequirement,
  glslStd450Requirement,
  opcodeRequirement,
  type Requirement,
} from "./requirements.js";

export interface Fault {
  readonly message: string;
  /** The index of the instruction's first word. */
  readonly at: number;
  /** The capability or extension that is at fault, if one is. */
  readonly feature?: number | string;
}

export interface Survey {
  readonly words: Uint32Array;
  readonly capabilities: number[];
  readonly extensions: string[];
  /** Where the instructions after the capabilities and extensions start. */
  rest: number;
  /** Each with the first instruction that has it. */
  readonly needs: { readonly requirement: Requirement; readonly at: number }[];
  /** False when an opcode is not in the grammar, so that ids and needs may have been missed. */
  isComplete: boolean;
  fault: Fault | null;
}

/** What is known of an opcode or an enumerant. `survey` is the last one that met it. */
interface Entry {
  readonly rules: readonly OperandRule[];
  readonly requirement: Requirement | null;
  survey: number;
}

interface Plan extends Entry {
  readonly hasType: boolean;
  readonly hasResult: boolean;
  /** With from `least` to `most` operands, each is an id or a number. Most instructions are such. */
  readonly least: number;
  readonly most: number;
  /** A bit for each of those operands that is an id. The highest stands for all later ones too. */
  readonly idBits: number;
}

const [DEFINED, USED, WIDE] = [1, 2, 4];
const BROKEN = 0x1000_0000;
const PLAIN_KINDS = ["id", "integer", "float", "constant", "extended-opcode"];
const NO_RULES: readonly OperandRule[] = [];

const plans = /* @__PURE__ */ byOpcode<Plan>();
const enumerants: Map<number, Entry>[] = [];
const standardInstructions: (Entry | undefined)[] = [];
let surveys = 0;

function createPlan(opcode: number): Plan | undefined {
  const grammar = shaderGrammarOf(opcode);
  if (!grammar) return undefined;
  const { rules, hasType, hasResult } = grammar;
  let most = 0;
  let idBits = 0;
  for (const { kinds, repeated } of rules) {
    if (kinds.length > 1 || !PLAIN_KINDS.includes(kinds[0])) break;
    const isOpen = repeated || kinds[0] === "constant";
    if (kinds[0] === "id") idBits |= (isOpen ? -1 : 1) << most;
    most = isOpen ? BROKEN : most + 1;
  }
  const least = rules.filter(({ optional }) => !optional).length;
  const requirement = opcodeRequirement(opcode);
  return (plans[opcode] = {
    rules,
    requirement,
    survey: 0,
    hasType,
    hasResult,
    least,
    most,
    idBits,
  });
}

function enumerantOf(enumeration: number, value: number): Entry {
  const known = (enumerants[enumeration] ??= new Map());
  let entry = known.get(value);
  if (!entry) {
    const requirement = enumerantRequirement(enumeration, value);
    known.set(value, (entry = { rules: parametersOf(enumeration, value), requirement, survey: 0 }));
  }
  return entry;
}

function meet({ needs }: Survey, entry: Entry, at: number): void {
  entry.survey = surveys;
  if (entry.requirement) needs.push({ requirement: entry.requirement, at });
}

/** Reads the operands from `at` of the instruction at `start`. Gives the index after them. */
function readOperands(
  survey: Survey,
  ids: Uint8Array,
  rules: readonly OperandRule[],
  start: number,
  at: number,
): number {
  const { words } = survey;
  const end = start + (words[start] >>> 16);
  for (let i = 0; i < rules.length; i++) {
    const { kinds, enumeration, optional, repeated } = rules[i];
    do {
      if (at >= end) return optional ? at : BROKEN;
      for (let k = 0; k < kinds.length; k++) {
        const value = words[at++];
        switch (kinds[k]) {
          case "id":
            if (at > end || value >= ids.length) return BROKEN;
            ids[value] |= USED;
            break;
          case "string":
            at = endOfString(words, at - 1);
            break;
          case "constant":
            at = end;
            break;
          case "case":
            if (ids[words[start + 1]] & WIDE) at++;
            break;
          case "opcode":
            at = readOperands(survey, ids, shaderGrammarOf(value)?.rules ?? NO_RULES, start, at);
            break;
          case "enumerant":
            at = readEnumerant(survey, ids, enumerantOf(enumeration, value), start, at);
            break;
          case "mask":
            for (let rest = value | 0; rest !== 0; rest &= rest - 1)
              at = readEnumerant(
                survey,
                ids,
                enumerantOf(enumeration, (rest & -rest) >>> 0),
                start,
                at,
              );
        }
      }
    } while (repeated);
  }
  return at;
}

function readEnumerant(
  survey: Survey,
  ids: Uint8Array,
  entry: Entry,
  start: number,
  at: number,
): number {
  if (entry.survey !== surveys) meet(survey, entry, start);
  return entry.rules.length === 0 ? at : readOperands(survey, ids, entry.rules, start, at);
}

/** The fault of an instruction, or null. */
function readInstruction(
  survey: Survey,
  ids: Uint8Array,
  plan: Plan,
  start: number,
  end: number,
): string | null {
  const { words } = survey;
  let at = start + 1;
  const type = plan.hasType ? words[at++] : 0;
  if (plan.hasType && !(ids[type] & DEFINED)) return "has a type that is not defined before it";
  if (plan.hasResult) {
    const result = words[at++];
    if (result === 0 || result >= ids.length) return "defines an id outside the bound";
    if (ids[result] & DEFINED) return `defines id ${result} a second time`;
    ids[result] |= DEFINED | (ids[type] & WIDE);
  }
  if (end - at < plan.least || end - at > plan.most)
    at = readOperands(survey, ids, plan.rules, start, at);
  else {
    for (let bits = plan.idBits; at < end; at++, bits >>= 1) {
      if ((bits & 1) === 0) continue;
      if (words[at] >= ids.length) break;
      ids[words[at]] |= USED;
    }
  }
  return at === end ? null : "does not have the operands that the grammar gives it";
}

function readFeatures(survey: Survey): void {
  const { words } = survey;
  for (let at = HEADER_WORDS; words[at] >>> 16 > 1; at += words[at] >>> 16) {
    const opcode = words[at] & 0xffff;
    if (opcode === Op.Capability) survey.capabilities.push(words[at + 1]);
    else if (opcode === Op.Extension) survey.extensions.push(decodeString(words, at + 1));
    else return;
    survey.rest = at + (words[at] >>> 16);
  }
}

/** "GLSL", the first word of the name GLSL.std.450. */
const STANDARD_SET = 0x4c534c47;

function readCode(survey: Survey): Fault | null {
  const { words } = survey;
  const ids = new Uint8Array(words[3]);
  let standardSet = 0;
  for (let at = survey.rest, end = 0; at < words.length; at = end) {
    const opcode = words[at] & 0xffff;
    end = at + (words[at] >>> 16);
    if (end === at || end > words.length)
      return { message: "an instruction has a wrong length", at };
    const plan = plans[opcode] ?? createPlan(opcode);
    if (!plan) {
      survey.isComplete = false;
      return null;
    }
    if (plan.survey !== surveys) meet(survey, plan, at);
    const problem = readInstruction(survey, ids, plan, at, end);
    if (problem) return { message: `an instruction with opcode ${opcode} ${problem}`, at };
    if (opcode === Op.ExtInst && words[at + 3] === standardSet) {
      const number = words[at + 4];
      standardInstructions[number] ??= {
        rules: NO_RULES,
        requirement: glslStd450Requirement(number),
        survey: 0,
      };
      readEnumerant(survey, ids, standardInstructions[number], at, end);
    } else if (opcode === Op.TypeInt && words[at + 2] > 32) ids[words[at + 1]] |= WIDE;
    else if (opcode === Op.ExtInstImport && words[at + 2] === STANDARD_SET)
      standardSet = words[at + 1];
  }
  const missing = ids.indexOf(USED);
  return missing < 0
    ? null
    : { message: `id ${missing} is used, but not defined`, at: survey.rest };
}

/** `words` must have a header, and the byte order of this machine. */
export function surveyModule(words: Uint32Array): Survey {
  const survey: Survey = {
    words,
    capabilities: [],
    extensions: [],
    rest: HEADER_WORDS,
    needs: [],
    isComplete: true,
    fault: null,
  };
  surveys++;
  readFeatures(survey);
  survey.fault = readCode(survey);
  return survey;
}
