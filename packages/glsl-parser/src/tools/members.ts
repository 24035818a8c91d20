/** What renaming a field needs to know of GLSL. */
import type { Member, MemberLanguage } from "@x/syntax/edit";
import { parse } from "../parse.js";
import type {
  Identifier,
  MemberDeclaration,
  MemberExpression,
  SyntaxTree,
} from "../syntax/index.js";
import { analyze } from "./analyze.js";
import { walk } from "./walk.js";

function membersOf(owner: Identifier | null, lines: readonly MemberDeclaration[]): Member[] {
  return lines.flatMap(({ declarators }) =>
    declarators.map(({ name }) => ({ owner: owner?.name ?? "", node: name })),
  );
}

export const GLSL_MEMBERS: MemberLanguage<SyntaxTree> = {
  members(tree) {
    const found: Member[][] = [];
    walk(tree, {
      struct: ({ name, members }) => found.push(membersOf(name, members)),
      // The members of a block without an instance are variables.
      "block-declaration"({ name, members, instance }) {
        if (instance) found.push(membersOf(name, members));
      },
    });
    return found.flat();
  },
  parse: (text) => parse(text),
  analyze,
  nameOf: ({ member }: MemberExpression) => member,
};
