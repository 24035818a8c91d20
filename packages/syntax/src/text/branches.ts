/** The conditionals of a text as written: which places can be in one build, and which cannot. */
import { lastAtMost } from "@x/diagnostics";
import { directiveName } from "./lexemes.js";

export interface Branch {
  /** Null for the text outside all conditionals. */
  readonly parent: Branch | null;
  /** From the end of its directive to the start of the next one of its conditional. */
  readonly start: number;
  end: number;
  /** Its directive's name: "ifdef", "else", and so on. */
  readonly opener: string;
  /** All branches of its conditional, in order. */
  readonly group: Branch[];
}

export type ConditionalRole = "open" | "next" | "close";

export function conditionalRole(name: string): ConditionalRole | null {
  if (/^if(n?def)?$/.test(name)) return "open";
  if (/^el(se|if(n?def)?)$/.test(name)) return "next";
  return name === "endif" ? "close" : null;
}

export class Branches {
  /** In order of `start`. The first is the whole text. */
  readonly all: Branch[] = [{ parent: null, start: -1, end: Infinity, opener: "", group: [] }];
  /** Each place where another branch becomes the innermost. */
  private readonly changes = [{ at: -Infinity, branch: this.all[0] }];

  constructor(directives: readonly { text: string; start: number; end: number }[]) {
    let [branch] = this.all;
    for (const { text, start, end } of directives) {
      const opener = directiveName(text);
      const role = conditionalRole(opener);
      if (!role) continue;
      const group = role === "open" ? [] : branch.group;
      if (role !== "open") {
        if (!branch.parent) continue;
        branch.end = start;
        branch = branch.parent;
      }
      if (role !== "close") {
        branch = { parent: branch, start: end, end: Infinity, opener, group };
        group.push(branch);
        this.all.push(branch);
      }
      this.changes.push({ at: end, branch });
    }
  }

  at(position: number): Branch {
    return this.changes[lastAtMost(this.changes, position, ({ at }) => at)].branch;
  }

  /** Whether no build has both places. */
  exclude(a: number, b: number): boolean {
    for (let branch = this.at(a); branch.parent; branch = branch.parent) {
      const own = branch;
      if (own.group.some((other) => other !== own && other.start <= b && b < other.end))
        return true;
    }
    return false;
  }

  /** Whether every build that has the place `use` has one of `places`. */
  cover(places: readonly number[], use: number): boolean {
    const covered = new Set(places.map((place) => this.at(place)));
    for (const { parent, start, end, group } of covered) {
      if (!parent || (start <= use && use < end)) return true;
      if (group.at(-1)?.opener === "else" && group.every((branch) => covered.has(branch)))
        covered.add(parent);
    }
    return false;
  }
}
