/** Compares the two compilers on a shader for each row of xshade's own tables. */
import { constructProbes } from "./constructs.js";
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { examine, OUTCOMES, type Finding, type Setting } from "./examine.js";
import { functionProbes } from "./functions.js";
import { type Probe, STAGE_FILES } from "./probe.js";
import { qualifierProbes } from "./qualifiers.js";
import { typeProbes } from "./types.js";
import { variableProbes } from "./variables.js";

export interface RowOptions {
  readonly glslang: string;
  /** The folder of the probes that are written by hand. */
  readonly constructs: string;
  /** Only the probes whose names match. */
  readonly only?: RegExp;
  /** How many probes to draw. The default is all. */
  readonly count?: number;
  /** Decides which probes are drawn, and the target of each. */
  readonly seed: number;
  /** A folder that gets each shader that differs. */
  readonly save?: string;
}

type Target = Pick<Setting, "flags" | "environment">;

const vulkan = (environment: string, ...versions: string[]): Target => ({
  environment,
  flags: versions.flatMap((version) => ["--target-env", version]),
});
const NAMED = {
  opengl: { environment: "opengl4.5", flags: ["-G"] },
  "spirv1.4": vulkan("vulkan1.1spv1.4", "vulkan1.1", "spirv1.4"),
  "vulkan1.3": vulkan("vulkan1.3", "vulkan1.3"),
};
const NEWER = [NAMED["spirv1.4"], NAMED["vulkan1.3"]];
const OLDER = [vulkan("vulkan1.0", "vulkan1.0"), vulkan("vulkan1.1", "vulkan1.1")];

/** The outcomes from here on are faults of xshade, unless they are listed as intended. */
const FIRST_FAULT = OUTCOMES.indexOf("equal up to renumbering");

const draw = (seed: number, name: string): number =>
  createHash("sha1").update(`${seed} ${name}`).digest().readUInt32LE();

function targetOf(probe: Probe, seed: number): Target {
  if (probe.target && probe.target !== "any") return NAMED[probe.target];
  const isNewer =
    !/^(vertex|tess|geometry|fragment|compute)/.test(probe.stage) ||
    /ray|mesh|subgroup|coop|shared_memory/i.test(probe.name + probe.extensions.join());
  const targets = isNewer ? NEWER : [...OLDER, ...NEWER];
  return targets[draw(seed, probe.name) % targets.length];
}

export function allProbes(folder: string): Probe[] {
  return [
    ...constructProbes(folder),
    ...functionProbes(),
    ...variableProbes(),
    ...qualifierProbes(),
    ...typeProbes(),
  ];
}

function describe(probe: Probe, { flags }: Target, { outcome, rows, details }: Finding): string {
  const [{ declarations = "", statements = "" }] = rows;
  const row =
    rows.length === 1 ? `${declarations} ${statements}`.trim() : `${rows.length} rows together`;
  return [`${probe.name} (${flags.join(" ")}): ${outcome}`, row, ...details].join("\n    ");
}

/** Prints each row that differs, and then the totals. True if none does. */
export function compareRows(
  { glslang, constructs, only, count, seed, save }: RowOptions,
  print: (line: string) => void,
): boolean {
  const matching = allProbes(constructs).filter(({ name }) => only?.test(name) ?? true);
  const order = new Map(matching.map((probe) => [probe, draw(seed + 1, probe.name)]));
  const probes = count
    ? matching.toSorted((a, b) => order.get(a)! - order.get(b)!).slice(0, count)
    : matching;
  const scratch = mkdtempSync(join(tmpdir(), "xshade-rows-"));
  const totals = OUTCOMES.map(() => 0);
  try {
    for (const probe of probes) {
      const target = targetOf(probe, seed);
      for (const finding of examine(probe, { glslang, scratch, ...target })) {
        const index = OUTCOMES.indexOf(finding.outcome);
        totals[index] += finding.rows.length;
        if (index < FIRST_FAULT) continue;
        print(describe(probe, target, finding));
        const file = `${probe.name.replace(/\W+/g, "-")}.${STAGE_FILES[probe.stage][0]}`;
        if (save)
          writeFileSync(join(save, file), `${finding.source}// ${target.flags.join(" ")}\n`);
      }
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  const counts = OUTCOMES.flatMap((outcome, i) =>
    totals[i] > 0 ? [`${outcome}: ${totals[i]}`] : [],
  );
  print(
    [`shaders: ${probes.length}`, `rows: ${totals.reduce((a, b) => a + b)}`, ...counts].join(", "),
  );
  return probes.length > 0 && totals.slice(FIRST_FAULT).every((total) => total === 0);
}
