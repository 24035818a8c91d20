/** What xshade.json says of a file. */
import {
  entryFinder,
  entryPointsOf,
  findProjectFile,
  mergeOptions,
  permutationsOf,
  ProjectError,
  readProject,
  resolveSettings,
} from "@x/project";
import { dirname, isAbsolute, normalize } from "pathe";
import type { Project } from "../host.js";
import { read } from "./files.js";

type Lookup = (path: string) => Project;

const NO_PROJECT: Project = { options: {} };

function lookupIn(file: string): Lookup {
  try {
    const project = readProject(file);
    const entryOf = entryFinder(project);
    return (path) => {
      const entry = entryOf(path) ?? {};
      const settings = resolveSettings(project, entry, dirname(path));
      // An editor shows one build of a file: the first.
      const [first] = entryPointsOf(entry, settings.options);
      return { ...settings, options: mergeOptions(first, { defines: permutationsOf(entry)[0] }) };
    };
  } catch (error) {
    if (!(error instanceof ProjectError)) throw error;
    const point = { offset: 0, line: error.line, column: error.column };
    const place = { file: normalize(file), start: point, end: point };
    return () => ({ ...NO_PROJECT, problem: { message: error.message, place } });
  }
}

/** By path, with the text that each was made of: not every editor reports a change. */
const lookups = new Map<string, { text: string | undefined; lookup: Lookup }>();

export function projectOf(path: string): Project {
  const file = isAbsolute(path) && findProjectFile(dirname(path));
  if (!file) return NO_PROJECT;
  const text = read(file);
  let known = lookups.get(file);
  if (!known || known.text !== text) lookups.set(file, (known = { text, lookup: lookupIn(file) }));
  return known.lookup(path);
}
