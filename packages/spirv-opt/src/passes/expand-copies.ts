/**
 * OpCopyLogical came with SPIR-V 1.4. An older module may still hold it on its way here, since one
 * instruction is easy to see through. The copies that are left are made member by member.
 */
import { Op } from "@x/spirv/encoding";
import { wordRange } from "../ir/lists.js";
import {
  MAX_REQUIRED_GROWTH,
  OptimizeError,
  append,
  definition,
  operand,
  replace,
  tidy,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { memberCount, memberType, typeOf } from "../ir/types.js";

const SPIRV_1_4 = 0x10400;
/** What one instruction has room for. */
const MAX_CONSTITUENTS = 0xffff - 3;

/** An array whose length is a specialization constant is copied at its default length. */
function lengthOf(program: Program, type: Node): number {
  const known = memberCount(program, type);
  if (known !== undefined) return known;
  const { opcode, operands } = operand(program, type, 1);
  return opcode === Op.SpecConstant ? operands[0] >>> 0 : Infinity;
}

function convert(program: Program, id: number, type: Node, copy: Node, body: Node[]): number {
  const from = typeOf(program, definition(program, id));
  if (from === type) return id;
  const count = lengthOf(program, type);
  program.room -= count;
  if (count > MAX_CONSTITUENTS || program.room < -MAX_REQUIRED_GROWTH)
    throw new OptimizeError("before SPIR-V 1.4, this is too large to copy between layouts", copy);
  const members = wordRange(count, (i) => {
    const { result } = memberType(program, from, i);
    const member = append(program, body, copy, Op.CompositeExtract, result, [id, i]);
    return convert(program, member, memberType(program, type, i), copy, body);
  });
  return append(program, body, copy, Op.CompositeConstruct, type.result, members);
}

const isCopy = ({ opcode }: Node): boolean => opcode === Op.CopyLogical;

export function expandCopies(program: Program, routine: Routine): boolean {
  if (program.version >= SPIRV_1_4) return false;
  const blocks = routine.blocks.filter(({ body }) => body.some(isCopy));
  for (const block of blocks) {
    const body: Node[] = [];
    for (const node of block.body) {
      if (!isCopy(node)) body.push(node);
      else
        replace(
          program,
          node,
          convert(program, node.operands[0], typeOf(program, node), node, body),
        );
    }
    block.body = body;
  }
  if (blocks.length > 0) tidy(program, routine);
  return blocks.length > 0;
}
