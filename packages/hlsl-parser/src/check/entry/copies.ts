/** Copies values between the entry point's temporaries and the interface. */
import { NO_POSITION, type Position } from "@x/diagnostics";
import {
  binaryNode,
  conditionalNode,
  constantNode,
  constructNode,
  Flag,
  FLOAT,
  INT,
  isNumeric,
  sameType,
  sequenceNode,
  swizzleNode,
  symbolNode,
  unaryNode,
  vectorType,
  type BuiltIn,
  type Expression,
  type Statement,
  type Type,
} from "@x/intermediate";
import { indexedLength } from "@x/semantics";
import type { Context } from "../context.js";
import { assign, castTo, elementOf, temporary } from "../expressions/index.js";
import { partOf } from "../flatten.js";
import { distanceOffset } from "./distances.js";
import { builtInInput } from "./ports.js";
import type { Connection, Direction, Distance, Port, Wire } from "./state.js";

export interface Copy {
  readonly context: Context;
  readonly direction: Direction;
  /** Which element of an arrayed interface is meant. */
  readonly vertex: Expression | null;
  readonly at: Position;
}

const intAt = (value: number, at: Position) => constantNode(INT, [value], at);

/** An element of an interface variable keeps all of its qualifier. */
function wireElement(copy: Copy, base: Expression, index: Expression | number): Expression {
  const element = elementOf(copy.context, base, index, copy.at);
  element.qualifier = base.qualifier;
  return element;
}

export function wireValue(copy: Copy, { variable }: Pick<Wire, "variable">): Expression {
  const symbol = symbolNode(variable, NO_POSITION);
  const vertex = copy.vertex ?? (variable.qualifier.flags & Flag.perVertexEXT ? 0 : null);
  return vertex === null ? symbol : wireElement(copy, symbol, vertex);
}

function move({ context, direction, at }: Copy, wire: Expression, value: Expression): Statement {
  const [left, right] = direction === "input" ? [value, wire] : [wire, value];
  return assign(
    context,
    left,
    sameType(left.type, right.type) ? right : castTo(context, right, left.type, right.at),
    at,
  );
}

function scalarsIn(copy: Copy, value: Expression): Expression[] {
  const length = indexedLength(value.type);
  if (length === 0) return [value];
  return Array.from({ length }, (_, i) =>
    scalarsIn(copy, elementOf(copy.context, value, i, copy.at)),
  ).flat();
}

/** Direct3D's `SV_Position.w` is the reciprocal of Vulkan's. */
function readDirect3dPosition(
  copy: Copy,
  wire: Expression,
  value: Expression,
  isMember: boolean,
): Statement {
  const { context, at } = copy;
  const reciprocal = (w: Expression) =>
    binaryNode(FLOAT, "divide", constantNode(FLOAT, [1], at), w, at);
  if (!isMember) {
    const xyz = swizzleNode(vectorType("float", 3), wire, [0, 1, 2], at);
    const w = elementOf(context, wire, 3, at);
    w.qualifier = xyz.qualifier;
    return move(copy, constructNode(wire.type, [xyz, reciprocal(w)], at), value);
  }
  const position = temporary("@fragcoord", wire.type, at);
  const w = Object.assign(elementOf(context, position, 3, at), { qualifier: wire.qualifier });
  return sequenceNode(
    [
      assign(context, position, wire, at),
      assign(context, w, reciprocal(w), at),
      move(copy, position, value),
    ],
    at,
  );
}

/** Direct3D 9's `VFACE` is negative on a back face. */
function faceSign(isFront: Expression, at: Position): Expression {
  return conditionalNode(
    FLOAT,
    isFront,
    constantNode(FLOAT, [1], at),
    constantNode(FLOAT, [-1], at),
    at,
  );
}

/** Vulkan's indexes of vertices and instances include the draw's base, and Direct3D's do not. */
function lessBase({ context, at }: Copy, index: Expression, base: BuiltIn): Expression {
  const first = castTo(context, builtInInput(context, base, base), index.type, at);
  return binaryNode(index.type, "subtract", index, first, at);
}

/** A hull shader's positions are inverted by the stage after it. */
function invertsY({ options, stage }: Context): boolean {
  return options.invertY === true && stage !== "tessellation-control";
}

function writeInvertedPosition(copy: Copy, wire: Expression, value: Expression): Statement {
  const { context, at } = copy;
  const position = temporary("@position", wire.type, at);
  const y = elementOf(context, position, 1, at);
  const negate = assign(context, y, unaryNode(FLOAT, "negate", y, at), at);
  return sequenceNode([move(copy, position, value), negate, move(copy, wire, position)], at);
}

function copyWire(
  copy: Copy,
  wire: Expression,
  value: Expression,
  isMember: boolean,
  steps: Statement[],
): void {
  const { context, direction, at } = copy;
  const { builtIn } = wire.qualifier;
  const isWhole =
    sameType(wire.type, value.type) && !(isMember && builtIn?.startsWith("TessLevel"));
  if (builtIn === "FragCoord" && context.options.dxPositionW)
    steps.push(readDirect3dPosition(copy, wire, value, isMember));
  else if (
    builtIn === "FrontFacing" &&
    (context.dialect.dx9 || context.options.backwardCompatible) &&
    value.type === FLOAT
  )
    steps.push(move(copy, faceSign(wire, at), value));
  else if (builtIn === "InstanceIndex" && context.options.nonzeroBaseInstance)
    steps.push(move(copy, lessBase(copy, wire, "BaseInstance"), value));
  else if (builtIn === "VertexIndex" && context.options.nonzeroBaseVertex)
    steps.push(move(copy, lessBase(copy, wire, "BaseVertex"), value));
  else if (builtIn === "Position" && direction === "output" && invertsY(context))
    steps.push(writeInvertedPosition(copy, wire, value));
  else if (wire.type.kind !== "array" || isWhole) steps.push(move(copy, wire, value));
  else {
    const length = Math.min(indexedLength(value.type) || 1, wire.type.size);
    for (let i = 0; i < length; i++) {
      const element = value.type.kind === "scalar" ? value : elementOf(context, value, i, at);
      copyWire(copy, wireElement(copy, wire, intAt(i, at)), element, isMember, steps);
    }
  }
}

function distanceSteps(copy: Copy, distance: Distance, value: Expression): Statement[] {
  const offset = distanceOffset(copy.context, distance);
  const wire = wireValue(copy, distance.bank);
  if (sameType(wire.type, value.type)) return [move(copy, wire, value)];
  return scalarsIn(copy, value).map((scalar, i) =>
    move(copy, wireElement(copy, wire, offset + i), scalar),
  );
}

export function copyPort(
  copy: Copy,
  port: Port,
  value: Expression,
  isMember: boolean,
  steps: Statement[],
): void {
  if (port.kind === "wire") copyWire(copy, wireValue(copy, port), value, isMember, steps);
  else if (port.kind === "distance")
    steps.push(sequenceNode(distanceSteps(copy, port, value), NO_POSITION));
  else {
    for (const [i, part] of port.parts.entries())
      copyPort(copy, part, partOf(copy.context, value, i, copy.at), true, steps);
  }
}

/** Whether copying it reads the value exactly once. */
function isReadOnce(port: Port, type: Type): boolean {
  if (port.kind !== "bundle")
    return (
      port.kind === "wire" &&
      isNumeric(type) &&
      !port.variable.qualifier.builtIn?.startsWith("Tess")
    );
  const part =
    type.kind === "array"
      ? type.element
      : type.kind === "struct"
        ? type.members[0]?.type
        : undefined;
  return port.parts.length === 1 && part !== undefined && isReadOnce(port.parts[0], part);
}

/** Copies one value, or one vertex's. */
export function copyValue(copy: Copy, { port, type }: Connection, value: Expression): Statement {
  const steps: Statement[] = [];
  if (value.kind !== "symbol" && !isReadOnce(port, type)) {
    const held = temporary("flattenTemp", value.type, copy.at);
    steps.push(assign(copy.context, held, value, copy.at));
    value = held;
  }
  copyPort(copy, port, value, false, steps);
  return port.kind !== "bundle" && steps.length === 1 ? steps[0] : sequenceNode(steps, copy.at);
}

/** Copies a variable, with all of its vertices if it has several. */
export function copyVariable(copy: Copy, connection: Connection, variable: Expression): Statement {
  const { port, vertices } = connection;
  const { context, at } = copy;
  if (vertices === 0) return copyValue(copy, connection, variable);
  if (port.kind === "distance") distanceOffset(context, port);
  const whole =
    port.kind === "bundle" ? null : wireValue(copy, port.kind === "wire" ? port : port.bank);
  const steps: Statement[] = [];
  if (whole && sameType(whole.type, variable.type)) {
    if (port.kind === "wire") return move(copy, whole, variable);
    steps.push(move(copy, whole, variable));
  } else {
    for (let i = 0; i < vertices; i++) {
      const [one, element] = [
        { ...copy, vertex: intAt(i, at) },
        elementOf(context, variable, i, at),
      ];
      if (port.kind === "distance")
        for (const step of distanceSteps(one, port, element)) steps.push(step);
      else copyPort(one, port, element, true, steps);
    }
  }
  return sequenceNode(steps, port.kind === "distance" ? NO_POSITION : at);
}
