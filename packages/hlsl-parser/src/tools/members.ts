/** What renaming a field or a method needs to know of HLSL. */
import type { Member, MemberLanguage } from "@x/syntax/edit";
import { parse } from "../parse.js";
import type { Declaration, TranslationUnit } from "../syntax/index.js";
import { analyze } from "./analyze.js";
import type { Named } from "./scopes.js";
import { walk } from "./walk.js";

function namesIn(member: Declaration): readonly Named[] {
  if (member.kind === "template") return namesIn(member.declaration);
  if (member.kind === "variables") return member.declarators;
  return member.kind === "function" ? [member] : [];
}

export const HLSL_MEMBERS: MemberLanguage<TranslationUnit> = {
  members(tree) {
    const found: Member[] = [];
    walk(tree, {
      struct({ name, members }) {
        for (const node of members?.flatMap(namesIn) ?? []) found.push({ owner: name, node });
      },
    });
    return found;
  },
  parse: (text, { hlslVersion }) => parse(text, { hlslVersion: hlslVersion ?? undefined }),
  analyze,
  nameOf: (access: Named) => access,
};
