/** What the flags of both commands are made from. */
import type { CompileOptions } from "@x/compiler";
import { STAGE_SUFFIXES, stageOfSuffix } from "@x/compiler/internal";
import type { Stage } from "@x/intermediate";
import type { ResourceClass } from "@x/linker";
import { CommandError } from "../io.js";
import type { Arguments, Flag } from "./flag.js";

export interface HasOptions {
  readonly options: CompileOptions;
}

/** A flag that takes no operand. */
export function setting<Settings extends object>(
  names: string,
  changes: NoInfer<Partial<Settings>>,
  help: string,
): Flag<Settings> {
  return {
    names: names.split(" "),
    help,
    apply: (settings) => void Object.assign(settings, changes),
  };
}

/** A name that ends in "*" takes its operand joined on, and one that ends in "+" either way. */
export function valued<Settings>(
  names: string,
  operands: string,
  help: string,
  apply: Flag<Settings>["apply"],
): Flag<Settings> {
  const words = names.split(" ");
  return {
    names: words.filter((word) => !word.endsWith("*")).map((word) => word.replace(/\+$/, "")),
    prefixes: words.filter((word) => /[*+]$/.test(word)).map((word) => word.slice(0, -1)),
    operands,
    help,
    apply,
  };
}

/** A flag that sets compile options and takes no operand. */
export function option(names: string, changes: CompileOptions, help: string): Flag<HasOptions> {
  return {
    names: names.split(" "),
    help,
    apply: ({ options }) => void Object.assign(options, changes),
  };
}

export function readStage(args: Arguments): Stage {
  const word = args.text("a stage");
  const stage = stageOfSuffix(word);
  if (stage) return stage;
  throw new CommandError(
    `'${word}' is not a stage; the stages are ${Object.values(STAGE_SUFFIXES).join(", ")}`,
  );
}

export function readOptionalStage(args: Arguments): Stage | undefined {
  return stageOfSuffix(args.peek() ?? "") ? readStage(args) : undefined;
}

/** `NAME` or `NAME=VALUE`; a null `fallback` undefines. */
export function addMacro(
  options: CompileOptions,
  definition: string,
  fallback: string | null,
): void {
  const [, name, value] = /^([A-Za-z_]\w*(?:\([^)]*\))?)(?:=(.*))?$/s.exec(definition) ?? [];
  if (!name || (fallback === null && value !== undefined))
    throw new CommandError(`'${definition}' is not a macro name`);
  options.defines = { ...options.defines, [name]: value ?? fallback };
}

/** `[stage] base` or `[stage] base set [base set]...` */
export function addShifts(options: CompileOptions, resource: ResourceClass, args: Arguments): void {
  const stage = readOptionalStage(args);
  const shifts = [...(options.bindingShifts ?? [])];
  if (!args.hasNumber(1)) shifts.push({ resource, stage, base: args.number() });
  else
    while (args.hasNumber() && args.hasNumber(1))
      shifts.push({ resource, stage, base: args.number(), set: args.number() });
  options.bindingShifts = shifts;
}

/** `[stage] set` or `[stage] register set binding [register set binding]...` */
export function addResourceSets(options: CompileOptions, args: Arguments): void {
  const stage = readOptionalStage(args);
  if (args.hasNumber()) {
    const others = typeof options.defaultSet === "object" ? options.defaultSet : {};
    options.defaultSet = stage ? { ...others, [stage]: args.number() } : args.number();
    return;
  }
  const registers = new Map(options.registerBindings);
  do
    registers.set(args.text("a set, or a register"), {
      set: args.number(),
      binding: args.number(),
    });
  while (args.hasNumber(1) && !args.peek()?.startsWith("-"));
  options.registerBindings = registers;
}

export const SPIRV_VERSIONS = ["1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6"] as const;

export function spirvVersionWord(version: string): number {
  return 0x10000 | (Number(version.at(-1)) << 8);
}
