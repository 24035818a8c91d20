/** The command line of the fuzzer. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { CAMPAIGNS, CUTS_PER_SHADER, type CampaignName } from "./campaigns.js";
import { fuzz, type Summary } from "./fuzz.js";
import { MissingTool } from "./reference.js";
import { readSeeds } from "./seeds.js";

const USAGE = `usage: fuzz CAMPAIGN[,CAMPAIGN] [FOLDER...] [--first N] [--count N] [--validate] [--compare] [--save FOLDER]

CAMPAIGN is one of: ${Object.keys(CAMPAIGNS).join(", ")}.
All but 'generated' start from the shaders under the folders.`;

const OPTIONS = {
  first: { type: "string", default: "0" },
  count: { type: "string" },
  validate: { type: "boolean", default: false },
  compare: { type: "boolean", default: false },
  save: { type: "string" },
} as const;

function fail(message: string): number {
  console.error(message);
  return 2;
}

const isCampaign = (name: string): name is CampaignName => Object.hasOwn(CAMPAIGNS, name);

function report(campaign: string, { faults }: Summary, folder: string | undefined): void {
  for (const { description, trial, index, count } of faults.values()) {
    const name = `${campaign}-${index}-${trial.file}`;
    console.log(`${count} x ${description}\n    ${name} ${JSON.stringify(trial.options)}`);
    if (folder === undefined) continue;
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, name), trial.input);
  }
}

function main(args: string[]): number {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [names = "", ...folders] = positionals;
  const campaigns = names.split(",");
  const first = Number(values.first);
  if (!campaigns.every(isCampaign) || !Number.isInteger(first + Number(values.count ?? 0)))
    return fail(USAGE);
  const seeds = readSeeds(folders);
  if (campaigns.some((name) => name !== "generated") && !seeds.some(({ spirv }) => spirv)) {
    return fail("the folders hold no shader that compiles");
  }
  let status = 0;
  for (const campaign of campaigns) {
    const count = Number(
      values.count ?? (campaign === "truncated" ? seeds.length * CUTS_PER_SHADER : 1000),
    );
    const summary = fuzz({
      campaign,
      seeds,
      first,
      count,
      validate: values.validate,
      compare: values.compare,
    });
    report(campaign, summary, values.save);
    console.log(
      `${campaign}: ${count} trials, ${summary.modules} modules, ${summary.faults.size} kinds of fault`,
    );
    if (summary.excused > 0)
      console.log(`    ${summary.excused} invalid modules excused: their shaders spell raw SPIR-V`);
    if (summary.faults.size > 0) status = 1;
  }
  return status;
}

try {
  process.exitCode = main(process.argv.slice(2));
} catch (error) {
  // Errors with a code are Node's own, about an argument or a file.
  if (!(error instanceof MissingTool || (error instanceof Error && "code" in error))) throw error;
  process.exitCode = fail(error.message);
}
