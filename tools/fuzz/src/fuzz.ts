/** Runs a campaign, and gathers its faults by kind. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createContext, Script } from "node:vm";
import { CAMPAIGNS, type CampaignName, type Trial } from "./campaigns.js";
import { Random } from "./random.js";
import { spellsRawSpirv } from "./raw-spirv.js";
import { reduce } from "./reduce.js";
import { referenceModule, sameModule, validationErrors } from "./reference.js";
import type { Seed } from "./seeds.js";

export interface Plan {
  readonly campaign: CampaignName;
  readonly seeds: readonly Seed[];
  /** The number of the first trial, and how many follow. */
  readonly first: number;
  readonly count: number;
  /** Whether to run spirv-val on each module, and then glslang on each generated program. */
  readonly validate: boolean;
  readonly compare: boolean;
}

export interface Fault {
  readonly description: string;
  /** The shortest trial that showed it. */
  trial: Trial;
  index: number;
  count: number;
}

export interface Summary {
  readonly faults: Map<string, Fault>;
  /** How many trials gave a module. */
  modules: number;
  /** How many of those are invalid but no fault, because their shaders spell raw SPIR-V. */
  excused: number;
}

interface Compiled {
  readonly trial: Trial;
  readonly index: number;
  readonly spirv: Uint32Array;
}

const TIME_LIMIT_MS = 20_000;
const INVALID = "invalid module: ";
const BATCH = 500;

/** Only a script can be stopped from outside, so each trial runs inside one. */
const sandbox = createContext();
const script = new Script("trial.run()");

function runWithTimeLimit(trial: Trial): Uint32Array | null {
  sandbox.trial = trial;
  return script.runInContext(sandbox, { timeout: TIME_LIMIT_MS }) as Uint32Array | null;
}

function describe(error: unknown): string {
  const { message, stack = "" } = error as Error;
  const callers = Array.from(stack.matchAll(/^\s+at (\S+) /gm), (match) => match[1]);
  return `${message}, in ${callers.slice(0, 3).join(" < ")}`;
}

function kindOf(description: string): string {
  return description.replace(/'.*?'|\d+/g, "");
}

function record({ faults }: Summary, description: string, trial: Trial, index: number): void {
  const kind = kindOf(description);
  const fault = faults.get(kind) ?? { description, trial, index, count: 0 };
  faults.set(kind, fault);
  fault.count++;
  if (trial.input.length < fault.trial.input.length) Object.assign(fault, { trial, index });
}

/** Where glslang's own module is invalid, a valid one that differs is right. */
function differenceFromReference({ trial, spirv }: Compiled, scratch: string): string | null {
  const reference = referenceModule(String(trial.input), scratch);
  if (!reference) return "glslang refuses the program";
  if (sameModule(reference, spirv) || validationErrors([reference], scratch)[0]) return null;
  return "the module differs from glslang's";
}

function checkWithTools(
  plan: Plan,
  batch: readonly Compiled[],
  summary: Summary,
  scratch: string,
): void {
  const errors = validationErrors(
    batch.map(({ spirv }) => spirv),
    scratch,
  );
  for (const [i, compiled] of batch.entries()) {
    const { trial, index } = compiled;
    if (errors[i] && spellsRawSpirv(String(trial.input), trial.options)) {
      summary.excused++;
      continue;
    }
    const problem = errors[i]
      ? INVALID + errors[i]
      : plan.compare && trial.comparable && differenceFromReference(compiled, scratch);
    if (problem) record(summary, problem, trial, index);
  }
}

/** A shader that asks for what the target lacks passes that on to its mutants. */
function withoutInvalid(seeds: readonly Seed[], scratch: string): Seed[] {
  const sound = seeds.filter(({ spirv }) => spirv);
  const errors = validationErrors(
    sound.flatMap(({ spirv }) => spirv ?? []),
    scratch,
  );
  const invalid = new Set(sound.filter((_, i) => errors[i]));
  return seeds.filter((seed) => !invalid.has(seed));
}

function faultOf(trial: Trial, validates: boolean, scratch: string): string {
  try {
    const spirv = runWithTimeLimit(trial);
    return spirv && validates ? `${INVALID}${validationErrors([spirv], scratch)[0]}` : "";
  } catch (error) {
    return describe(error);
  }
}

function reduceFaults({ faults }: Summary, scratch: string): void {
  for (const [kind, fault] of faults) {
    const { on, input } = fault.trial;
    if (!on) continue;
    const same = (source: string) =>
      kindOf(faultOf(on(source), kind.startsWith(INVALID), scratch)) === kind;
    fault.trial = on(reduce(String(input), same));
  }
}

function runTrials(plan: Plan, scratch: string): Summary {
  const { campaign, first, count } = plan;
  const tools = plan.validate || plan.compare;
  const seeds = tools && campaign === "source" ? withoutInvalid(plan.seeds, scratch) : plan.seeds;
  const supplies = { seeds, sound: seeds.filter(({ spirv }) => spirv), scratch };
  const summary: Summary = { faults: new Map(), modules: 0, excused: 0 };
  const batch: Compiled[] = [];
  for (let index = first; index < first + count; index++) {
    const trial = CAMPAIGNS[campaign](supplies, new Random(index), index);
    try {
      const spirv = runWithTimeLimit(trial);
      if (spirv) summary.modules++;
      if (spirv && tools) batch.push({ trial, index, spirv });
    } catch (error) {
      record(summary, describe(error), trial, index);
    }
    if (batch.length === BATCH) checkWithTools(plan, batch.splice(0), summary, scratch);
  }
  if (batch.length > 0) checkWithTools(plan, batch, summary, scratch);
  reduceFaults(summary, scratch);
  return summary;
}

export function fuzz(plan: Plan): Summary {
  const scratch = mkdtempSync(join(tmpdir(), "xshade-fuzz-"));
  try {
    return runTrials(plan, scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
