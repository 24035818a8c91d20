/** The operands of DXC's flags. */
import type { CompileOptions } from "@x/compiler";
import { profileOptions } from "@x/compiler/internal";
import type { WarningLevel } from "@x/diagnostics";
import { warningCodes, type Descriptor, type RegisterType } from "@x/hlsl-parser/check";
import { resolveTarget } from "@x/intermediate";
import { spirvVersionWord } from "../flags/common.js";
import type { Arguments } from "../flags/flag.js";
import { CommandError } from "../io.js";

export function readProfile(args: Arguments): CompileOptions {
  const word = args.text("a profile");
  const options = profileOptions(word);
  if (options) return options;
  throw new CommandError(
    `'${word}' is not a profile that SPIR-V can be made for, such as ps_6_6 or lib_6_3`,
  );
}

export const ENVIRONMENTS = [
  "vulkan1.0",
  "vulkan1.1",
  "vulkan1.1spirv1.4",
  "vulkan1.2",
  "vulkan1.3",
  "vulkan1.4",
  "universal1.5",
] as const;

export function readEnvironment(args: Arguments): CompileOptions["target"] {
  const name = args.choice(ENVIRONMENTS);
  if (name === "universal1.5") return "vulkan1.2";
  if (name !== "vulkan1.1spirv1.4") return name;
  return { ...resolveTarget("vulkan1.1"), spirvVersion: spirvVersionWord("1.4") };
}

export function readLanguageVersion(args: Arguments): CompileOptions["hlslVersion"] {
  const version = args.choice(["2016", "2017", "2018", "2021", "202x"]);
  // The two older versions only lack features.
  return version === "2016" || version === "2017" ? "2018" : version;
}

export const DEBUG_KINDS = {
  file: { debug: "lines" },
  source: { debug: "lines" },
  line: { debug: "lines" },
  tool: { debug: "lines" },
  rich: { nonSemantic: "info" },
  "rich-with-source": { nonSemantic: "source" },
  vulkan: { nonSemantic: "info" },
  "vulkan-with-source": { nonSemantic: "source" },
} as const satisfies Record<string, CompileOptions>;

export function readDebugKind(args: Arguments): CompileOptions {
  return DEBUG_KINDS[args.choice(Object.keys(DEBUG_KINDS) as (keyof typeof DEBUG_KINDS)[])];
}

export function addExtension(options: CompileOptions, args: Arguments): void {
  const name = args.text("an extension");
  if (!/^(KHR|SPV_[A-Z]+_\w+)$/.test(name))
    throw new CommandError(`'${name}' is not the name of a SPIR-V extension`);
  options.allowedExtensions = [...(options.allowedExtensions ?? []), name];
}

export function readDescriptor(args: Arguments): Descriptor {
  return { binding: args.number(), set: args.number() };
}

export function addShift(options: CompileOptions, type: RegisterType, args: Arguments): void {
  const shift = /^-\d{1,10}$/.test(args.peek() ?? "") ? Number(args.text()) : args.number();
  const space = args.peek()?.toLowerCase() === "all" ? void args.text() : args.number();
  options.registerShifts = [...(options.registerShifts ?? []), { type, shift, space }];
}

export function addRegister(options: CompileOptions, args: Arguments): void {
  const register = args.text("a register").toLowerCase();
  if (!/^[btsu]\d+$/.test(register))
    throw new CommandError(`${args.flag} needs a register, not '${register}'`);
  const entry = { register, space: args.number(), ...readDescriptor(args) };
  options.registerMap = [...(options.registerMap ?? []), entry];
}

export function setWarning(options: CompileOptions, name: string, level: WarningLevel): void {
  if (name === "everything" && level === "off") options.suppressWarnings = true;
  const levels = warningCodes(name).map((code) => [code, level]);
  options.warnings = { ...options.warnings, ...Object.fromEntries(levels) };
}

/** Undoes an earlier `-Wno-NAME`. Every warning is on from the start. */
export function enableWarning(options: CompileOptions, name: string): void {
  const codes = warningCodes(name);
  const kept = Object.entries(options.warnings ?? {}).filter(
    ([code, level]) => level !== "off" || !codes.includes(code),
  );
  options.warnings = Object.fromEntries(kept);
}
