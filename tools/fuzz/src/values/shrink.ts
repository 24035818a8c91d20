/** Makes a failing program smaller, in place, for as long as it fails in the same way. */
import { findParts, ones, overwrite, type Program, type Statement } from "./syntax.js";

/** Makes a change, and gives the function that takes it back. */
type Edit = () => () => void;

const splice =
  <T>(list: T[], item: T, replacement: T[] = []): Edit =>
  () => {
    const before = [...list];
    list.splice(list.indexOf(item), 1, ...replacement);
    return () => void list.splice(0, list.length, ...before);
  };

function* statementEdits(block: Statement[]): Generator<Edit> {
  for (const statement of block.toReversed()) {
    for (const replacement of [[], ...statement.blocks])
      if (block.includes(statement)) yield splice(block, statement, replacement);
  }
}

function* edits(program: Program): Generator<Edit> {
  for (const entry of program.entries.toReversed()) yield splice(program.entries, entry);
  // Lists are looked up anew, since an edit that is kept takes whole parts away.
  for (let at = 0, block; (block = findParts(program).blocks[at]); at++)
    yield* statementEdits(block);
  for (let at = 0, each; (each = findParts(program).expressions[at]); at++) {
    const expression = each;
    const { type, operands } = expression;
    for (const simpler of [ones(type), ...operands.filter((it) => it.type.name === type.name)]) {
      if (expression.kind === "literal" || expression.operands !== operands) break;
      yield () => {
        const before = { ...expression };
        overwrite(expression, simpler);
        return () => overwrite(expression, before);
      };
    }
  }
  for (const members of [program.storage, program.uniforms])
    for (const member of members.toReversed())
      if (members.length > 1 || members === program.uniforms) yield splice(members, member);
}

export async function shrink(program: Program, stillFails: () => Promise<boolean>): Promise<void> {
  for (let isSmaller = true; isSmaller;) {
    isSmaller = false;
    for (const edit of edits(program)) {
      const undo = edit();
      if (await stillFails()) isSmaller = true;
      else undo();
    }
  }
}
