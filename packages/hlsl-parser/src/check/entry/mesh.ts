/**
 * A mesh shader's invocations share its output arrays, so none may copy them whole. Each assignment
 * to `vertices`, `indices` or `primitives` becomes a write to the interface, where it stands.
 */
import { NO_POSITION, type Position, type Span } from "@x/diagnostics";
import {
  accessRoot,
  changeQualifier,
  compoundNode,
  createVariable,
  Flag,
  FLOAT,
  indexedType,
  INT,
  sameType,
  scalarOrVectorType,
  TEMPORARY,
  VOID,
  walkTree,
  type Expression,
  type Statement,
  type Variable,
} from "@x/intermediate";
import { buildBinary, convertScalars, scalarConstant } from "@x/semantics";
import type { Context } from "../context.js";
import type { Traits } from "../declarations/traits.js";
import { assign, elementOf, temporary } from "../expressions/index.js";
import { unsupportedFeature } from "../messages.js";
import { type Access, accessesOf, descend, reroot } from "./accesses.js";
import { type Copy, copyPort, copyVariable, wireValue } from "./copies.js";
import { distanceOffset } from "./distances.js";
import { badEntryParameter } from "./messages.js";
import { connect, type Crossing } from "./ports.js";
import type { Connection, Distance, Port } from "./state.js";

const INDICES = {
  points: ["PrimitivePointIndicesEXT", 1],
  lines: ["PrimitiveLineIndicesEXT", 2],
  triangles: ["PrimitiveTriangleIndicesEXT", 3],
} as const;

export function meshRole({ keywords }: Traits): string | undefined {
  return ["vertices", "indices", "primitives"].find((word) => keywords.includes(word));
}

function connectIndices(
  context: Context,
  { name, type }: Crossing,
  where: Span,
): Connection | null {
  const { outputPrimitive } = context.unit.modes;
  const [builtIn, size] =
    INDICES[
      outputPrimitive === "points" || outputPrimitive === "lines" ? outputPrimitive : "triangles"
    ];
  if (type.kind !== "array" || type.element !== scalarOrVectorType("uint", size)) {
    context.log.report(badEntryParameter, where, name, `an array of uint${size > 1 ? size : ""}`);
    return null;
  }
  const variable = createVariable(
    name,
    type,
    changeQualifier(TEMPORARY, { storage: "output", builtIn }),
    "none",
    NO_POSITION,
  );
  context.unit.globals.push(variable);
  return { port: { kind: "wire", variable }, type: type.element, vertices: type.size };
}

export function connectMeshOutput(
  context: Context,
  crossing: Crossing,
  where: Span,
): Connection | null {
  const { modes } = context.unit;
  const { name, type, traits } = crossing;
  const role = meshRole(traits);
  const field = role === "vertices" ? "vertices" : "primitives";
  if (type.kind !== "array" || type.size !== (modes[field] ??= type.size)) {
    context.log.report(
      badEntryParameter,
      where,
      name,
      `an array with one element for each of the ${field}`,
    );
    return null;
  }
  if (role === "indices") return connectIndices(context, crossing, where);
  return connect(context, crossing, {
    direction: "output",
    arrayed: true,
    flags: role === "primitives" ? Flag.perPrimitive : 0,
    where,
  });
}

function meshRoot(context: Context, expression: Expression): Variable | null {
  if (context.entry.meshOutputs.size === 0) return null;
  const root = accessRoot(expression);
  return root.kind === "symbol" && context.entry.meshOutputs.has(root.variable)
    ? root.variable
    : null;
}

export function isMeshElement(context: Context, expression: Expression): boolean {
  return expression.kind !== "symbol" && meshRoot(context, expression) !== null;
}

/** Writes the elements of a run of distances that an index or a swizzle selects. */
function writeDistances(
  copy: Copy,
  distance: Distance,
  access: Access,
  value: Expression,
  steps: Statement[],
): void {
  const { context, at } = copy;
  const offset = scalarConstant("int", distanceOffset(context, distance), at);
  const indexes =
    access.kind === "index"
      ? [convertScalars(access.index, "int")]
      : access.kind === "swizzle"
        ? access.components.map((component) => scalarConstant("int", component, at))
        : [];
  for (const [i, index] of indexes.entries()) {
    const target = elementOf(
      context,
      wireValue(copy, distance.bank),
      buildBinary(INT, "add", offset, index, at),
      at,
    );
    steps.push(
      assign(
        context,
        target,
        value.type.kind === "scalar" ? value : elementOf(context, value, i, at),
        at,
      ),
    );
  }
}

function writePath(
  copy: Copy,
  whole: Port,
  accesses: Access[],
  value: Expression,
  steps: Statement[],
): void {
  const { context, at } = copy;
  const [port, path] = descend(whole, accesses);
  const [first] = path;
  if (!first) return copyPort(copy, port, value, true, steps);
  const wire = port.kind === "wire" ? wireValue(copy, port) : null;
  if (wire && sameType(wire.type, first.base.type)) {
    const target = reroot(path, wire);
    steps.push(assign(context, target, value, at));
  } else if (
    port.kind === "distance" &&
    path.length === 1 &&
    indexedType(first.base.type) === FLOAT
  ) {
    writeDistances(copy, port, first, value, steps);
  } else context.log.report(unsupportedFeature, at, "writing this part of a mesh output");
}

/** Null if `left` is no mesh output. */
export function writeMeshOutput(
  context: Context,
  left: Expression,
  right: Expression,
  at: Position,
): Expression | null {
  const root = meshRoot(context, left);
  if (!root) return null;
  const [element, ...path] = accessesOf(left);
  const value = temporary("@value", left.type, at);
  const steps: Statement[] = [assign(context, value, right, at)];
  let vertex: Expression | null = null;
  if (element?.kind === "index") {
    vertex = temporary("@index", element.index.type, at);
    steps.push(assign(context, vertex, element.index, at));
  }
  const { meshOutputs, pendingWrites } = context.entry;
  const writes: Statement[] = [];
  pendingWrites.push(({ function: entry, outputs }) => {
    const connection =
      outputs[
        entry.parameters.findIndex(
          (parameter) => meshOutputs.get(parameter) === meshOutputs.get(root),
        )
      ];
    if (!connection || root.type.kind !== "array" || !sameType(connection.type, root.type.element))
      return;
    const copy: Copy = { context, direction: "output", vertex, at };
    if (vertex) writePath(copy, connection.port, path, value, writes);
    else writes.push(copyVariable(copy, connection, value));
  });
  return compoundNode(
    left.type,
    "sequence",
    [...steps, compoundNode(VOID, "sequence", writes, at), value],
    at,
  );
}

/** The parameters themselves hold nothing, so they may only be passed on to their like. */
function reportMeshReads({ entry: { meshOutputs }, unit, log }: Context): void {
  if (meshOutputs.size === 0) return;
  const passedOn = new Set<Expression>();
  for (const item of unit.items) {
    walkTree(item, (node) => {
      if (node.kind === "call") {
        for (const [i, argument] of node.args.entries())
          if (meshOutputs.has(node.callee.parameters[i])) passedOn.add(argument);
      } else if (node.kind === "symbol" && meshOutputs.has(node.variable) && !passedOn.has(node)) {
        log.report(
          unsupportedFeature,
          node.at,
          `any use of the mesh output '${node.variable.name}' but assigning to it`,
        );
      }
    });
  }
}

export function completeMesh(context: Context): void {
  // Vulkan wants room for one vertex and one primitive, even from a shader that writes none.
  context.unit.modes.vertices ??= 1;
  context.unit.modes.primitives ??= 1;
  reportMeshReads(context);
}
