/** A geometry shader's streams. Appending writes the outputs, then emits a vertex. */
import type { Position } from "@x/diagnostics";
import {
  builtinNode,
  compoundNode,
  constantNode,
  FLOAT,
  INT,
  sameType,
  VOID,
  withLayout,
  type Expression,
  type Statement,
} from "@x/intermediate";
import type { Context } from "../context.js";
import { spellType } from "../types/spell.js";
import { copyValue } from "./copies.js";
import { missingStream } from "./messages.js";
import type { Connection, EntryPoint, Port } from "./state.js";

function streamsOf(context: Context, { function: entry, outputs }: EntryPoint) {
  return entry.parameters.flatMap((parameter, i) => {
    const connection = outputs[i];
    return connection && context.streams.has(parameter) ? [{ parameter, connection }] : [];
  });
}

function setStream(port: Port, stream: number): void {
  if (port.kind === "bundle") return port.parts.forEach((part) => setStream(part, stream));
  const { variable } = port.kind === "wire" ? port : port.bank;
  variable.qualifier = withLayout(variable.qualifier, {
    stream: variable.qualifier.layout.stream ?? stream,
  });
}

export function numberStreams(context: Context, point: EntryPoint): void {
  const streams = streamsOf(context, point);
  if (streams.length < 2) return;
  context.unit.modes.multiStream = true;
  streams.forEach(({ connection }, i) => setStream(connection.port, i));
}

/** A stream that was passed on to another function is told from the others by its type. */
function useStream(
  context: Context,
  stream: Expression,
  at: Position,
  use: (connection: Connection, index: Expression | null) => Statement[],
): Expression {
  const steps: Statement[] = [];
  // A file may hold the shaders of several stages.
  if (context.stage !== "geometry")
    return context.dialect.quirks.idleStreamsGiveZero
      ? constantNode(FLOAT, [0], at)
      : compoundNode(VOID, "sequence", steps, at);
  context.entry.pendingWrites.push((point) => {
    const all = streamsOf(context, point);
    const own = all.filter(
      ({ parameter }) => stream.kind === "symbol" && stream.variable === parameter,
    );
    const found =
      own.length > 0 ? own : all.filter(({ connection }) => sameType(connection.type, stream.type));
    const index = all.length > 1 ? constantNode(INT, [all.indexOf(found[0])], at) : null;
    if (found.length === 1) steps.push(...use(found[0].connection, index));
    // With no stream of its type, this is another geometry shader of the file, and is never called.
    else if (found.length > 1)
      context.log.report(missingStream, at, spellType(context, stream.type));
  });
  return compoundNode(VOID, "sequence", steps, at);
}

export function appendToStream(
  context: Context,
  stream: Expression,
  value: Expression,
  at: Position,
): Expression {
  return useStream(context, stream, at, (connection, index) => [
    copyValue({ context, direction: "output", vertex: null, at }, connection, value),
    index
      ? builtinNode(VOID, "EmitStreamVertex", [index], at)
      : builtinNode(VOID, "EmitVertex", [], at),
  ]);
}

export function restartStrip(context: Context, stream: Expression, at: Position): Expression {
  const restart = builtinNode(VOID, "EndPrimitive", [], at);
  const parameters = context.current?.function.parameters ?? [];
  const isAlone =
    context.dialect.quirks.earlyRestartStrip &&
    parameters.filter((parameter) => context.streams.has(parameter)).length < 2;
  if (isAlone && context.stage === "geometry") return restart;
  return useStream(context, stream, at, (_, index) => [
    index ? builtinNode(VOID, "EndStreamPrimitive", [index], at) : restart,
  ]);
}
