/** What a build is to make: from patterns, from a project file's list, or from ShaderMake's. */
import { resolveEnvironment } from "@x/compiler/environments";
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { classifyFile } from "@x/compiler/internal";
import {
  entryFinder,
  entryPointsOf,
  expandPatterns,
  findProjectFile,
  isInside,
  permutationsOf,
  PROJECT_FILE,
  resolveSettings,
  type Entry,
  type Expansion,
  type Project,
} from "@x/project";
import { CommandError } from "../io.js";
import { loadProject } from "../project.js";
import { EXTENSIONS, permutationTag, type Job, type Recipe } from "./job.js";
import { withPartners } from "./pairs.js";
import { fromHere, memoized, mirror, renamer } from "./paths.js";
import { listedRecipe, NO_SETTINGS, recipeOf } from "./recipes.js";
import type { BuildSettings } from "./settings.js";
import { shaderMakeJobs } from "./shader-make.js";

export interface Plan {
  readonly outputFolder: string;
  readonly jobs: Job[];
  /** Files whose stage is unknown. They are headers if some shader includes them. */
  readonly stageless: string[];
  /** What a project file names in vain. The rest of it is built. */
  readonly failures: string[];
  /** The files that list the shaders. None for a build of patterns. */
  readonly manifests: readonly string[];
  /** The folder at which relative paths in flags start. */
  readonly root: string;
}

function emptyPlan(outputFolder: string, manifests: readonly string[], root: string): Plan {
  return { outputFolder, jobs: [], stageless: [], failures: [], manifests, root };
}

const noSuchFile = (path: string): string =>
  `cannot read '${path}': there is no such file or folder`;

function findFiles(
  patterns: readonly string[],
  from: string,
  outputFolder: string,
): Expansion & Pick<Plan, "failures"> {
  const found = expandPatterns(patterns, from);
  const folder = resolve(outputFolder);
  const isOutput = (file: string): boolean =>
    isInside(folder, file) &&
    /\.(spv|wgsl|inc)(\.json|\.d|\.\d+\.tmp)?$|[\\/]index\.json$/.test(file);
  const files = found.files.filter(
    (file) => !isOutput(file) && !file.endsWith(PROJECT_FILE) && !file.endsWith(".conf"),
  );
  const failures = found.missing.map(noSuchFile);
  if (files.length + failures.length === 0)
    failures.push(`no shader matches ${patterns.join(" ")}`);
  return { ...found, files, failures };
}

/** A host that runs one stage alone, such as Shadertoy, gives it to every file. */
function hostStage({ environment }: Recipe["options"]): string | undefined {
  return environment && resolveEnvironment(environment).stage;
}

function hasStage(source: string, { options }: Recipe): boolean {
  return Boolean(
    options.stage ?? (options.library || classifyFile(source).stage || hostStage(options)),
  );
}

/** Each file takes its settings from the project file that is nearest to it. */
function recipeFinder(command: BuildSettings): (file: string) => Promise<Recipe> {
  const ofProject = memoized((path: string | undefined): ((file: string) => Promise<Recipe>) => {
    const project = path === undefined ? undefined : loadProject(path);
    const findEntry = project && entryFinder(project);
    const ofEntry = memoized(async (entry: Entry | undefined) =>
      project
        ? listedRecipe(resolveSettings(project, entry), project.root, command, [])
        : recipeOf(NO_SETTINGS, command, []),
    );
    return (file) => ofEntry(findEntry?.(file));
  });
  const ofFolder = memoized((folder: string) =>
    ofProject(
      command.ignoresProject ? undefined : (command.projectFile ?? findProjectFile(folder)),
    ),
  );
  return (file) => ofFolder(dirname(file))(file);
}

async function planPatterns(command: BuildSettings, outputFolder: string): Promise<Plan> {
  const { files, root, failures } = findFiles(command.patterns, ".", outputFolder);
  // A mistyped folder would move the common folder, and every output with it.
  if (failures.length > 0) throw new CommandError(failures[0]);
  const plan = emptyPlan(outputFolder, [], root);
  const [recipeFor, sourceOf, stemOf] = [
    recipeFinder(command),
    renamer(fromHere),
    mirror(root, outputFolder),
  ];
  for (const file of files) {
    const [source, recipe] = [sourceOf(file), await recipeFor(file)];
    if (!hasStage(source, recipe)) plan.stageless.push(source);
    else
      plan.jobs.push({
        source,
        output: stemOf(file) + EXTENSIONS[recipe.format],
        recipe,
        permutation: {},
      });
  }
  return plan;
}

/** Gives what the entry names in vain. */
async function addEntry(
  plan: Plan,
  project: Project,
  entry: Entry,
  command: BuildSettings,
): Promise<string[]> {
  const { root } = project;
  const settings = resolveSettings(project, entry);
  if (entry.shaderMake !== undefined) {
    const list = resolve(root, entry.shaderMake);
    if (!existsSync(list)) return [noSuchFile(entry.shaderMake)];
    await shaderMakeJobs(plan, [...plan.manifests, list], settings, command);
    return [];
  }
  const { files, failures } = findFiles([entry.files ?? []].flat(), root, plan.outputFolder);
  const [sourceOf, stemOf] = [renamer(fromHere), mirror(root, plan.outputFolder)];
  const permutations = permutationsOf(entry);
  for (const options of entryPointsOf(entry, settings.options)) {
    const recipe = await listedRecipe({ ...settings, options }, root, command, plan.manifests);
    const parts = [entry.suffix, entry.entryPoints && options.entryPoint];
    const tag = parts.map((part) => (part ? `.${part.replace(/\W+/g, "_")}` : "")).join("");
    for (const file of files) {
      const source = sourceOf(file);
      if (!hasStage(source, recipe)) plan.stageless.push(source);
      else
        for (const permutation of permutations) {
          const output =
            stemOf(file) + tag + permutationTag(permutation) + EXTENSIONS[recipe.format];
          plan.jobs.push({ source, output, recipe, permutation });
        }
    }
  }
  return failures;
}

async function planProject(command: BuildSettings): Promise<Plan> {
  const file = command.ignoresProject ? undefined : (command.projectFile ?? findProjectFile("."));
  if (!file)
    throw new CommandError(`build needs a pattern, such as 'shaders/**/*', or an ${PROJECT_FILE}`);
  const project = loadProject(file);
  const { root, config } = project;
  if (!config.shaders?.length) throw new CommandError(`'${fromHere(file)}' lists no 'shaders'`);
  const outputFolder =
    command.outputFolder ?? (config.outDir && fromHere(resolve(root, config.outDir)));
  if (!outputFolder)
    throw new CommandError(`build needs --out-dir, or 'outDir' in '${fromHere(file)}'`);
  const plan = emptyPlan(outputFolder, [project.file], root);
  for (const [i, entry] of config.shaders.entries()) {
    const located = (message: string): string => `${fromHere(file)}, shaders[${i}]: ${message}`;
    const failures = await addEntry(plan, project, entry, command).catch((error: unknown) => {
      if (error instanceof CommandError) error.message = located(error.message);
      throw error;
    });
    plan.failures.push(...failures.map(located));
  }
  // With all sources away, as on a disk that is not mounted, the outputs had better stay.
  if (plan.jobs.length === 0 && plan.failures.length > 0) throw new CommandError(plan.failures[0]);
  return plan;
}

async function planShaderMake(command: BuildSettings, outputFolder: string): Promise<Plan> {
  const manifests = command.patterns.map((file) => resolve(file));
  const plan = emptyPlan(outputFolder, manifests, dirname(manifests[0]));
  for (const file of manifests) await shaderMakeJobs(plan, [file], NO_SETTINGS, command);
  if (plan.jobs.length === 0)
    throw new CommandError(`'${command.patterns.join("', '")}' lists no shader under these macros`);
  return plan;
}

async function planUnpaired(command: BuildSettings): Promise<Plan> {
  const { patterns, outputFolder } = command;
  if (patterns.length === 0) return planProject(command);
  if (!outputFolder) throw new CommandError("build needs --out-dir");
  const isShaderMake = patterns.every((pattern) => /\.cfg$/i.test(pattern));
  return isShaderMake ? planShaderMake(command, outputFolder) : planPatterns(command, outputFolder);
}

export async function planBuild(command: BuildSettings): Promise<Plan> {
  const plan = await planUnpaired(command);
  return { ...plan, jobs: withPartners(plan.jobs) };
}
