/** The outputs of a stage against the inputs of the next. */
import {
  blockOf,
  createType,
  displayName,
  Flag,
  interfaceOf,
  isArrayedInterface,
  linkName,
  liveVariables,
  locationCount,
  makePrivate,
  walkLive,
  type Qualifier,
  type Type,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { typeDifference } from "../compare.js";
import { stageName, type LinkLog } from "../log.js";
import { unmatchedInput } from "../messages.js";
import { reportMismatch } from "./uniforms.js";

/** Each stage of the graphics pipeline with the one that it feeds. */
export function neighbours(stages: readonly Unit[]): [Unit, Unit][] {
  if (stages.length < 2) return [];
  const order = [
    "vertex",
    "tessellation-control",
    "tessellation-evaluation",
    "geometry",
    "mesh",
    "fragment",
  ];
  const pipeline = order.flatMap((name) => stages.filter(({ stage }) => stage === name));
  return pipeline.slice(1).map((consumer, i) => [pipeline[i], consumer]);
}

/** Without the dimension that counts vertices. */
export function perVertexType({ type, qualifier }: Variable, { stage }: Unit): Type {
  return type.kind === "array" && isArrayedInterface(qualifier, stage) ? type.element : type;
}

/** Only in OpenGL does a vertex input such as a `dvec4` fit one location. */
export function isAttribute({ qualifier }: Variable, { stage, target }: Unit): boolean {
  return stage === "vertex" && qualifier.storage === "input" && target.api !== "vulkan";
}

/** Each run of locations that a variable takes, as its first and one past its last. */
export function locationRanges(variable: Variable, unit: Unit): [number, number][] {
  const ranges: [number, number][] = [];
  const add = (type: Type, { layout: { location } }: Qualifier): void => {
    if (location !== undefined)
      ranges.push([location, location + locationCount(type, isAttribute(variable, unit))]);
  };
  add(perVertexType(variable, unit), variable.qualifier);
  for (const member of blockOf(variable)?.members ?? []) add(member.type, member.qualifier);
  return ranges;
}

/** The outputs that give an input its values: by location, or by name where it has none. */
function sourcesOf(input: Variable, consumer: Unit, producer: Unit): Variable[] {
  const ranges = locationRanges(input, consumer);
  return interfaceOf(producer, "output").filter(
    (output) =>
      linkName(output) === linkName(input) ||
      locationRanges(output, producer).some(([from, to]) =>
        ranges.some(([start, end]) => from < end && start < to),
      ),
  );
}

/** The arrays that are still to be sized by their indices, which each stage does on its own. */
export function unsizedTypes(stages: readonly Unit[]): Set<Type> {
  const types = stages.flatMap((unit) => unit.globals.map((global) => perVertexType(global, unit)));
  return new Set(types.filter((type) => type.kind === "array" && type.size === 0));
}

function difference(
  input: Variable,
  consumer: Unit,
  output: Variable,
  producer: Unit,
  unsized: ReadonlySet<Type>,
): string | null {
  const [location, other] = [input, output].map(({ qualifier }) => qualifier.layout.location);
  if (location !== undefined && other !== undefined && location !== other) {
    return `the location is ${location} here and ${other} there`;
  }
  if ((input.qualifier.flags ^ output.qualifier.flags) & Flag.patch)
    return "only one of them is per patch";
  const [type, otherType] = [perVertexType(input, consumer), perVertexType(output, producer)].map(
    (sized) =>
      sized.kind === "array" && unsized.has(sized) ? createType(sized, { size: 0 }) : sized,
  );
  return typeDifference(type, otherType, {
    precision: false,
    flags: Flag.patch,
    layouts: ["location", "component"],
  });
}

export function checkInterface(
  producer: Unit,
  consumer: Unit,
  unsized: ReadonlySet<Type>,
  log: LinkLog,
): void {
  const outputs = new Map(
    interfaceOf(producer, "output").map((output) => [linkName(output), output]),
  );
  for (const variable of interfaceOf(consumer, "input")) {
    const output = outputs.get(linkName(variable));
    const found = output && difference(variable, consumer, output, producer, unsized);
    if (found)
      reportMismatch(
        { unit: consumer, variable },
        { unit: producer, variable: output },
        found,
        log,
      );
  }
}

/** Reports each use, since removing all of them is one way to mend the program. */
export function checkInputsAreFed(producer: Unit, consumer: Unit, log: LinkLog): void {
  const unfed = new Set(
    interfaceOf(consumer, "input").filter(
      (input) => sourcesOf(input, consumer, producer).length === 0,
    ),
  );
  if (unfed.size === 0) return;
  for (const item of consumer.items) {
    walkLive(item, (node) => {
      if (node.kind !== "symbol" || !unfed.has(node.variable)) return;
      log.report(
        unmatchedInput,
        { unit: consumer, at: node.at },
        displayName(node.variable),
        stageName(producer),
      );
    });
  }
}

export function optimizeInterface(producer: Unit, consumer: Unit): void {
  const live = liveVariables(consumer);
  const inputs = interfaceOf(consumer, "input");
  const needed = new Set(
    inputs
      .filter((input) => live.has(input))
      .flatMap((input) => sourcesOf(input, consumer, producer)),
  );
  const isPlain = (variable: Variable): boolean =>
    !blockOf(variable) && variable.qualifier.layout.xfbOffset === undefined;
  makePrivate(consumer, new Set(inputs.filter((input) => isPlain(input) && !live.has(input))));
  // The invocations of a tessellation control shader read each other's outputs.
  if (producer.stage === "tessellation-control") return;
  makePrivate(
    producer,
    new Set(
      interfaceOf(producer, "output").filter((output) => isPlain(output) && !needed.has(output)),
    ),
  );
}
