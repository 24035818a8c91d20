/** The attributes of an entry point, and the modifiers of its parameters, that set modes. */
import type { Position, Where } from "@x/diagnostics";
import {
  changeQualifier,
  createVariable,
  isSpecConstant,
  SPEC_CONSTANT,
  vectorType,
  type Expression,
  type Modes,
  type Stage,
  type Variable,
} from "@x/intermediate";
import { scalarConstant } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { SPIRV_1_6 } from "../constants.js";
import type { Context } from "../context.js";
import { attributeName, integerArguments, stringArgument } from "../declarations/attributes.js";
import { badAttribute } from "../declarations/messages.js";
import { checkExpression, construct } from "../expressions/index.js";
import { refusedByDxc, unsupportedFeature } from "../messages.js";
import { STAGE_NAMES } from "./library.js";
import { conflictingPrimitives, missingEntryAttribute, stageMismatch } from "./messages.js";

type Choices = Readonly<Record<string, Modes>>;

const DOMAINS: Choices = {
  tri: { inputPrimitive: "triangles" },
  quad: { inputPrimitive: "quads" },
  isoline: { inputPrimitive: "isolines" },
};

const PARTITIONINGS: Choices = {
  integer: { vertexSpacing: "equal_spacing" },
  fractional_even: { vertexSpacing: "fractional_even_spacing" },
  fractional_odd: { vertexSpacing: "fractional_odd_spacing" },
};

const HULL_TOPOLOGIES: Choices = {
  point: { pointMode: true },
  line: {},
  triangle_cw: { vertexOrder: "cw" },
  triangle_ccw: { vertexOrder: "ccw" },
};

const MESH_TOPOLOGIES: Choices = {
  point: { outputPrimitive: "points" },
  line: { outputPrimitive: "lines" },
  triangle: { outputPrimitive: "triangles" },
};

const FRAGMENT_MODES: Choices = {
  earlydepthstencil: { earlyFragmentTests: true },
  waveopsincludehelperlanes: { fullQuads: true },
  "vk::post_depth_coverage": { postDepthCoverage: true, earlyFragmentTests: true },
  "vk::early_and_late_tests": { earlyAndLateFragmentTests: true },
  "vk::depth_unchanged": { depth: "depth_unchanged" },
};

const REQUIRED: Partial<Record<Stage, readonly string[]>> = {
  "tessellation-control": ["outputcontrolpoints"],
  geometry: ["maxvertexcount"],
  mesh: ["outputtopology"],
};

const REQUIRED_BY_DXC: typeof REQUIRED = {
  "tessellation-control": ["patchconstantfunc"],
  compute: ["numthreads"],
  task: ["numthreads"],
  mesh: ["numthreads"],
};

function choose(context: Context, node: syntax.Attribute, choices: Choices): Modes {
  const word = stringArgument(context, node)?.toLowerCase();
  if (word === undefined || Object.hasOwn(choices, word)) return choices[word ?? ""] ?? {};
  if (word === "pow2")
    context.log.report(unsupportedFeature, node, "'pow2' partitioning, which Vulkan lacks,");
  else
    context.log.report(badAttribute, node, node.name, `one of ${Object.keys(choices).join(", ")}`);
  return {};
}

/** The domain is what a hull shader puts out, and what a domain shader takes in. */
function domainOf(context: Context, node: syntax.Attribute): Modes {
  const modes = choose(context, node, DOMAINS);
  return context.stage === "tessellation-control"
    ? { outputPrimitive: modes.inputPrimitive }
    : modes;
}

function constantIdOf(size: Expression): number | undefined {
  return size.kind === "symbol" ? size.variable.qualifier.layout.constantId : undefined;
}

/** A constant that is this built-in overrides the execution mode. */
function declareWorkgroupSize({ unit }: Context, values: number[], at: Position): Variable {
  const qualifier = changeQualifier(SPEC_CONSTANT, { builtIn: "WorkgroupSize" });
  const size = createVariable("gl_WorkGroupSize", vectorType("uint", 3), qualifier, "none", at);
  size.values = values;
  unit.globals.push(size);
  return size;
}

function workgroupSize(context: Context, node: syntax.Attribute): Modes {
  const errors = context.log.errorCount;
  const [localSizeX, localSizeY = 1, localSizeZ = 1] = integerArguments(context, node, 1, 3, 1);
  const modes: Modes = { localSizeX, localSizeY, localSizeZ };
  if (context.log.errorCount > errors) return modes;
  const defaults = [localSizeX, localSizeY, localSizeZ];
  const sizes = defaults.map((size, i) => {
    const argument = node.arguments?.[i];
    const value = argument && checkExpression(context, argument);
    return value && isSpecConstant(value) ? value : scalarConstant("uint", size, node.at);
  });
  const specialized = sizes.filter(isSpecConstant);
  if (specialized.length === 0) return modes;
  if (specialized.some((size) => constantIdOf(size) === undefined)) {
    const size = declareWorkgroupSize(context, defaults, node.at);
    size.specExpression = construct(context, size.type, sizes, node);
    return modes;
  }
  [modes.localSizeXId, modes.localSizeYId, modes.localSizeZId] = sizes.map(constantIdOf);
  if (context.unit.target.spirvVersion < SPIRV_1_6)
    declareWorkgroupSize(context, defaults, node.at);
  return modes;
}

function modesOf(context: Context, node: syntax.Attribute): Modes {
  const name = attributeName(node);
  const count = () => integerArguments(context, node, 1, 1, 1)[0];
  switch (context.stage) {
    case "fragment":
      if (name.startsWith("vk::stencil_ref_"))
        return { stencil: `${name.slice(4).replace("_equal", "")}_amd` };
      return Object.hasOwn(FRAGMENT_MODES, name) ? FRAGMENT_MODES[name] : {};
    case "geometry":
      return name === "maxvertexcount"
        ? { vertices: count() }
        : name === "instance"
          ? { invocations: count() }
          : {};
    case "tessellation-control":
    case "tessellation-evaluation":
      if (name === "outputcontrolpoints") return { vertices: count() };
      if (name === "outputtopology") return choose(context, node, HULL_TOPOLOGIES);
      if (name === "partitioning") return choose(context, node, PARTITIONINGS);
      return name === "domain" ? domainOf(context, node) : {};
    case "compute":
    case "task":
    case "mesh":
      if (name === "outputtopology" && context.stage === "mesh")
        return choose(context, node, MESH_TOPOLOGIES);
      return name === "numthreads" ? workgroupSize(context, node) : {};
    default:
      return {};
  }
}

export function findAttribute(
  node: syntax.FunctionDeclaration,
  name: string,
): syntax.Attribute | undefined {
  return node.attributes.find((attribute) => attributeName(attribute) === name);
}

function checkStageAttribute(context: Context, node: syntax.FunctionDeclaration): void {
  const attribute = findAttribute(node, "shader");
  const written = attribute && stringArgument(context, attribute);
  if (!written) return;
  if (!STAGE_NAMES.has(written))
    context.log.report(
      badAttribute,
      attribute,
      "shader",
      `one of ${[...STAGE_NAMES.keys()].join(", ")}`,
    );
  else if (STAGE_NAMES.get(written) !== context.stage)
    context.log.report(stageMismatch, attribute, written, context.stage);
}

function checkStencilAttributes({ log }: Context, node: syntax.FunctionDeclaration): void {
  const names = node.attributes
    .map(attributeName)
    .filter((name) => name.startsWith("vk::stencil_ref_"));
  for (const face of ["front", "back"]) {
    const [first, second] = names.filter((name) => name.endsWith(face));
    if (second) log.report(refusedByDxc, node, second, `the entry point has '${first}' already`);
  }
}

export function applyEntryAttributes(context: Context, node: syntax.FunctionDeclaration): void {
  for (const attribute of node.attributes)
    Object.assign(context.unit.modes, modesOf(context, attribute));
  checkStageAttribute(context, node);
  if (context.options.strict) checkStencilAttributes(context, node);
  for (const table of context.options.strict ? [REQUIRED, REQUIRED_BY_DXC] : [REQUIRED]) {
    for (const name of table[context.stage] ?? [])
      if (!findAttribute(node, name)) context.log.report(missingEntryAttribute, node, name);
  }
}

const POST_DEPTH_COVERAGE = 4446;

/** `vk::spvexecutionmode`. The one mode that DXC gives its capability gets it here too. */
export function applyNumberedModes({ unit }: Context, modes: readonly number[]): void {
  for (const mode of modes) {
    if (mode === POST_DEPTH_COVERAGE)
      Object.assign(unit.modes, FRAGMENT_MODES["vk::post_depth_coverage"]);
    else unit.spirvExecutionModes.push({ form: "literal", mode, operands: [] });
  }
}

const PRIMITIVES = new Map<string, ["inputPrimitive" | "outputPrimitive", Modes["inputPrimitive"]]>(
  [
    ["point", ["inputPrimitive", "points"]],
    ["line", ["inputPrimitive", "lines"]],
    ["triangle", ["inputPrimitive", "triangles"]],
    ["lineadj", ["inputPrimitive", "lines_adjacency"]],
    ["triangleadj", ["inputPrimitive", "triangles_adjacency"]],
    ["PointStream", ["outputPrimitive", "points"]],
    ["LineStream", ["outputPrimitive", "line_strip"]],
    ["TriangleStream", ["outputPrimitive", "triangle_strip"]],
  ],
);

/** A geometry shader's primitives are given by the modifiers and streams of its parameters. */
export function applyPrimitive(context: Context, keywords: readonly string[], where: Where): void {
  const { modes } = context.unit;
  for (const keyword of keywords) {
    const [field, primitive] = PRIMITIVES.get(keyword) ?? [];
    if (!field || !primitive) continue;
    const known = (modes[field] ??= primitive);
    if (known !== primitive) context.log.report(conflictingPrimitives, where, known, primitive);
  }
}
