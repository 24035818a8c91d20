/** One numbering of attributes, varyings, outputs and resources for both stages. */
import {
  locationCount,
  withLayout,
  isBuiltIn,
  linkKey,
  Slots,
  interfaceOf,
  makePrivate,
  type Storage,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { isHostBlock } from "../raster/host-values.js";
import { calleesFirst } from "../tree/functions.js";
import { walkUnit } from "../tree/rewrite.js";

function dropInactive(unit: Unit, storages: readonly Storage[]): void {
  const used = new Set<Variable>();
  walkUnit(calleesFirst(unit), (node) => {
    if (node.kind === "symbol") used.add(node.variable);
  });
  unit.globals = unit.globals.filter(
    (variable) =>
      used.has(variable) || !(storages.includes(variable.qualifier.storage) || isBuiltIn(variable)),
  );
}

/** Variables of one name get one number. Numbers that the source gives are kept. */
function numberByName(
  variables: readonly Variable[],
  field: "location" | "binding",
  countOf: (variable: Variable) => number,
): void {
  const slots = new Slots();
  const numbers = new Map<string, number>();
  for (const variable of variables) {
    const declared = variable.qualifier.layout[field];
    if (declared !== undefined)
      numbers.set(linkKey(variable), slots.reserve(declared, countOf(variable)));
  }
  for (const variable of variables) {
    const key = linkKey(variable);
    const number = numbers.get(key) ?? slots.allocate(0, countOf(variable));
    numbers.set(key, number);
    variable.qualifier = withLayout(variable.qualifier, { [field]: number });
  }
}

function assignLocations(variables: readonly Variable[]): void {
  numberByName(variables, "location", ({ type }) => locationCount(type, false));
}

/** In order of name, so that stages which declare the same varyings agree even if linked apart. */
function assignVaryings(vertex: Unit | undefined, fragment: Unit | undefined): void {
  if (vertex && fragment) {
    dropInactive(fragment, ["input"]);
    const read = new Set(interfaceOf(fragment, "input").map(({ name }) => name));
    makePrivate(
      vertex,
      new Set(interfaceOf(vertex, "output").filter(({ name }) => !read.has(name))),
    );
  }
  const varyings = [
    ...(vertex ? interfaceOf(vertex, "output") : []),
    ...(fragment ? interfaceOf(fragment, "input") : []),
  ];
  assignLocations(varyings.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name)));
}

function assignResources(stages: readonly Unit[], set: number): void {
  const resources = stages
    .flatMap((unit) => interfaceOf(unit, "uniform"))
    .sort((a, b) => rank(a) - rank(b));
  numberByName(resources, "binding", () => 1);
  for (const variable of resources)
    variable.qualifier = withLayout(variable.qualifier, {
      set: variable.qualifier.layout.set ?? set,
    });
}

/** The default block comes first, and what the source does not declare last. */
function rank(variable: Variable): number {
  return variable.qualifier.layout.defaultBlock ? 0 : isHostBlock(variable) ? 2 : 1;
}

/** Works in place. */
export function assignWebGlInterface(stages: readonly Unit[], set: number): void {
  const vertex = stages.find(({ stage }) => stage === "vertex");
  const fragment = stages.find(({ stage }) => stage === "fragment");
  if (vertex) {
    dropInactive(vertex, ["input", "uniform"]);
    assignLocations(interfaceOf(vertex, "input"));
  }
  if (fragment) {
    assignLocations(interfaceOf(fragment, "output"));
    dropInactive(fragment, ["uniform", "output"]);
  }
  assignVaryings(vertex, fragment);
  assignResources(stages, set);
}
