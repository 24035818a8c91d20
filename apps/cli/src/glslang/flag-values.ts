/** Reads the values of the flags that take more than a plain word or number. */
import { SPIRV_VERSIONS, spirvVersionWord } from "../flags/common.js";
import type { Arguments, Flag } from "../flags/flag.js";
import { CommandError } from "../io.js";
import { setClient, type Settings } from "./settings.js";

export function client(name: "vulkan" | "opengl"): Flag<Settings>["apply"] {
  return (settings, args) => {
    setClient(settings, name);
    if (args.joined !== null) settings.semanticsVersion = args.number();
  };
}

const ENVIRONMENTS = [
  "vulkan1.0",
  "vulkan1.1",
  "vulkan1.2",
  "vulkan1.3",
  "vulkan1.4",
  "opengl",
] as const;

export function setEnvironment(settings: Settings, args: Arguments): void {
  const word = args.choice([
    ...ENVIRONMENTS,
    ...SPIRV_VERSIONS.map((version) => `spirv${version}`),
  ]);
  const environment = ENVIRONMENTS.find((name) => name === word);
  if (!environment) {
    settings.spirvVersion = spirvVersionWord(word);
    return;
  }
  setClient(settings, environment === "opengl" ? "opengl" : "vulkan");
  settings.environment = environment;
}

export function setVariableName(settings: Settings, args: Arguments): void {
  const name = args.text("a name");
  if (!/^[A-Za-z_]\w*(::[A-Za-z_]\w*)*$/.test(name))
    throw new CommandError(`'${name}' is not a C identifier`);
  settings.variableName = name;
  settings.hex = true;
}

export function addUniformLocation({ options }: Settings, args: Arguments): void {
  const [, name, location] = /^(.+):(\d{1,9})$/.exec(args.text()) ?? [];
  if (!name) throw new CommandError("-u needs NAME:LOCATION");
  options.uniformLocations = new Map(options.uniformLocations).set(name, Number(location));
}
