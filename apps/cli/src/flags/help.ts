/** A table of flags as `--help` text and as Markdown. */
import type { Flag, FlagGroup } from "./flag.js";

const HELP_COLUMN = 30;
const WIDTH = 100;

/** A prefix that is no flag by itself is shown with its operand joined on. */
function synopsis<Settings>({ names, prefixes = [], operands }: Flag<Settings>): string {
  const joined = prefixes
    .filter((prefix) => !names.includes(prefix))
    .map((prefix) => prefix + (operands ?? ""));
  const separate = names.length > 0 ? [names.join(", ") + (operands ? ` ${operands}` : "")] : [];
  return [...joined, ...separate].join(", ");
}

function wrap(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)`, "g")) ?? [];
}

function flagHelp<Settings>(flag: Flag<Settings>): string {
  const indent = " ".repeat(HELP_COLUMN);
  const head = `  ${synopsis(flag)} `;
  const body = wrap(flag.help.replaceAll("`", ""), WIDTH - HELP_COLUMN).join(`\n${indent}`);
  return head.length > HELP_COLUMN
    ? `${head.trimEnd()}\n${indent}${body}`
    : head.padEnd(HELP_COLUMN) + body;
}

export function helpText<Settings>(usage: string, groups: readonly FlagGroup<Settings>[]): string {
  const sections = groups.map(
    ({ title, flags }) => `${title}:\n${flags.map(flagHelp).join("\n")}\n`,
  );
  return `${usage}\n\n${sections.join("\n")}`;
}

export function helpMarkdown<Settings>(groups: readonly FlagGroup<Settings>[]): string {
  const row = (flag: Flag<Settings>): string => `- \`${synopsis(flag)}\`: ${flag.help}\n`;
  return groups.map(({ title, flags }) => `### ${title}\n\n${flags.map(row).join("")}`).join("\n");
}
