/**
 * WebGPU's points are one pixel wide, so each point becomes an instance of a strip of four vertices.
 * The vertex stage moves each to its corner, and passes on the point's coordinates.
 */
import {
  binaryNode,
  constructNode,
  convertNode,
  FLOAT,
  INT,
  interfaceOf,
  locationCount,
  Slots,
  swizzleNode,
  vectorType,
  builtinNode,
  type Expression,
  type Statement,
  type Unit,
} from "@x/intermediate";
import { arithmetic, assign, element, float, int, saved, zero } from "../tree/build.js";
import {
  findBuiltIn,
  interfaceVariable,
  privateVariable,
  replaceBuiltIn,
  withGlobals,
} from "../tree/built-ins.js";
import { afterEntryPoint } from "../tree/functions.js";
import { withHostBlock } from "./host-values.js";

const VARYING = "gl_PointCoord";

const vec2 = (x: Expression, y: Expression): Expression =>
  constructNode(vectorType("float", 2), [x, y], x.at);

function varying(storage: "input" | "output", location: number | undefined, at: number) {
  return interfaceVariable(VARYING, vectorType("float", 2), { storage, layout: { location } }, at);
}

/** Undefined where no varying has its location yet. */
function freeLocation(stages: readonly Unit[]): number | undefined {
  const slots = new Slots();
  const varyings = stages.flatMap((unit) =>
    interfaceOf(unit, unit.stage === "vertex" ? "output" : "input"),
  );
  for (const { type, qualifier } of varyings)
    slots.reserve(qualifier.layout.location ?? 0, locationCount(type, false));
  return varyings.some(({ qualifier }) => qualifier.layout.location === undefined)
    ? undefined
    : slots.allocate(0, 1);
}

function expandVertex(given: Unit, location: number | undefined): Unit {
  const position = findBuiltIn(given, "Position");
  if (!position) return given;
  const { at } = position;
  const [vertex, instance] = (["VertexIndex", "InstanceIndex"] as const).map((builtIn) =>
    interfaceVariable(`gl_${builtIn}`, INT, { storage: "input", builtIn }, at),
  );
  const [size, coordinates] = [
    privateVariable("pointSize", FLOAT, at),
    varying("output", location, at),
  ];
  const [host, read] = withHostBlock(given);
  let unit = replaceBuiltIn(host, "PointSize", () => size);
  unit = replaceBuiltIn(unit, "InstanceIndex", ({ type }) => zero(type, at));
  unit = replaceBuiltIn(unit, "VertexIndex", ({ type }) =>
    type === INT ? instance : convertNode(type, instance, at),
  );

  const steps: Statement[] = [];
  const [x, y] = [
    arithmetic(vertex, "bitwiseAnd", int(1, at)),
    arithmetic(vertex, "shiftRight", int(1, at)),
  ];
  const corner = saved(steps, vec2(convertNode(FLOAT, x, at), convertNode(FLOAT, y, at)), "corner");
  const pixels = builtinNode(FLOAT, "max", [size, float(1, at)], at);
  const scale = arithmetic(
    arithmetic(pixels, "multiply", float(2, at)),
    "multiply",
    element(position, 3),
  );
  const outward = arithmetic(
    arithmetic(corner, "subtract", float(0.5, at)),
    "divide",
    vec2(read("targetWidth", at), read("targetHeight", at)),
  );
  const xy = swizzleNode(corner.type, position, [0, 1], at);
  steps.push(
    assign(
      xy,
      arithmetic(xy, "add", binaryNode(corner.type, "vectorTimesScalar", outward, scale, at)),
    ),
    assign(
      coordinates,
      vec2(element(corner, 0), arithmetic(float(1, at), "subtract", element(corner, 1))),
    ),
  );
  const expanded = withGlobals(afterEntryPoint(unit, steps), vertex, instance, coordinates);
  return { ...expanded, modes: { ...unit.modes, outputPrimitive: "triangle_strip" } };
}

export function readsPointCoordinates(unit: Unit): boolean {
  return unit.stage === "fragment" && findBuiltIn(unit, "PointCoord") !== undefined;
}

export function drawPointsAsQuads(stages: readonly Unit[]): Unit[] {
  const location = freeLocation(stages);
  return stages.map((unit) => {
    if (unit.stage === "vertex") return expandVertex(unit, location);
    if (!readsPointCoordinates(unit)) return unit;
    const coordinates = varying("input", location, -1);
    return withGlobals(
      replaceBuiltIn(unit, "PointCoord", () => coordinates),
      coordinates,
    );
  });
}
