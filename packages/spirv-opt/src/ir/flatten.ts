/** Lays the functions out as a flat list again, with line and scope instructions where they change. */
import { DebugInfo, Op } from "@x/spirv/encoding";
import { createDebug } from "./debug-info.js";
import {
  create,
  definition,
  type Block,
  type Location,
  type Node,
  type Program,
} from "./program.js";

interface Writer {
  readonly program: Program;
  readonly nodes: Node[];
  location: Location | undefined;
}

function moveLine(writer: Writer, line: Node | undefined): void {
  if (line === writer.location?.line) return;
  const { program, nodes } = writer;
  nodes.push(create(program, line ? Op.Line : Op.NoLine, 0, line ? [...line.operands] : []));
}

function moveTo(writer: Writer, location: Location | undefined): void {
  const { program, nodes } = writer;
  const restate = (node: Node | undefined, otherwise: number) =>
    nodes.push(
      node
        ? create(program, node.opcode, node.type, [...node.operands])
        : createDebug(program, otherwise, []),
    );
  if (location?.debugScope !== writer.location?.debugScope) {
    restate(location?.debugScope, DebugInfo.DebugNoScope);
  }
  if (location?.debugLine !== writer.location?.debugLine) {
    restate(location?.debugLine, DebugInfo.DebugNoLine);
  }
  moveLine(writer, location?.line);
  writer.location = location;
}

function writeBlock(writer: Writer, block: Block, variables: readonly Node[]): void {
  const { nodes } = writer;
  nodes.push(definition(writer.program, block.id));
  for (const node of variables) nodes.push(node);
  for (const node of block.phis) nodes.push(node);
  // A node that a pass made up has no location, and stays under that of its neighbour.
  for (const node of block.body) {
    if (node.location && node.location !== writer.location) moveTo(writer, node.location);
    nodes.push(node);
  }
  if (block.exit.location) moveTo(writer, block.exit.location);
  if (block.merge) nodes.push(block.merge);
  nodes.push(block.exit);
  writer.location = undefined;
}

export function flattenRoutines(program: Program): Node[] {
  const writer: Writer = { program, nodes: [], location: undefined };
  for (const { header, parameters, variables, blocks } of program.routines) {
    moveLine(writer, header.location?.line);
    writer.nodes.push(header, ...parameters);
    for (const block of blocks) writeBlock(writer, block, block === blocks[0] ? variables : []);
    writer.nodes.push(create(program, Op.FunctionEnd, 0, []));
  }
  return writer.nodes;
}
