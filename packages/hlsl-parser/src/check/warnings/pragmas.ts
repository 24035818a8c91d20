/** `#pragma dxc diagnostic`, Clang's spelling of it, and FXC's `#pragma warning`. */
import { comparePositions, withLevels, type Diagnostic, type WarningLevel } from "@x/diagnostics";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { warningCodes } from "./groups.js";

type Levels = ReadonlyMap<string, WarningLevel>;

const ACTIONS = new Map<string, WarningLevel>([
  ["ignored", "off"],
  ["disable", "off"],
  ["warning", "warning"],
  ["default", "warning"],
  ["once", "warning"],
  ["error", "error"],
  ["fatal", "error"],
]);

/** Its actions, each followed by the warnings that it is for. Null for any other pragma. */
function wordsOf({ tokens }: syntax.Pragma): string[] | null {
  const [first, second] = tokens;
  if (first === "warning") return tokens.slice(1);
  return second === "diagnostic" && ["dxc", "clang", "GCC"].includes(first)
    ? tokens.slice(2)
    : null;
}

export function isWarningPragma(node: syntax.Pragma): boolean {
  return wordsOf(node) !== null;
}

function levelsAfter(node: syntax.Pragma, before: Levels, saved: Levels[]): Levels {
  const levels = new Map(before);
  let level: WarningLevel | undefined;
  for (const word of wordsOf(node) ?? []) {
    if (word === "pop") return saved.pop() ?? before;
    if (word === "push") saved.push(before);
    else if (ACTIONS.has(word)) level = ACTIONS.get(word);
    else if (level)
      for (const code of warningCodes(word.replace(/^"-W(.*)"$/, "$1"))) levels.set(code, level);
  }
  return levels;
}

/** A pragma holds for the text after it, even where a template there is checked much later. */
export function applyWarningPragmas({ log, warningPragmas }: Context): Diagnostic[] {
  const { sources, diagnostics } = log;
  if (warningPragmas.size === 0 || diagnostics.length === 0) return diagnostics;
  const saved: Levels[] = [];
  let levels: Levels = new Map();
  const regions = [...warningPragmas]
    .sort((a, b) => comparePositions(sources, a.at, b.at))
    .map((node) => ({ at: node.at, levels: (levels = levelsAfter(node, levels, saved)) }));
  return withLevels(diagnostics, ({ anchor, code }) => {
    const region = regions.findLast(
      ({ at }) => anchor && comparePositions(sources, at, anchor.position) <= 0,
    );
    const level = region?.levels.get(code) ?? region?.levels.get("everything");
    return level ?? "warning";
  });
}
