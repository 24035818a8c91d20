/** The options that a module with debug information records in `OpModuleProcessed`. */
import type { Target, Unit } from "@x/intermediate";
import type { ResourceClass } from "@x/linker";
import type { CompileOptions } from "./options.js";

/** A process, or something false where it was not applied. */
type Process = string | false | undefined;

const SHIFT_NAMES: Record<ResourceClass, string> = {
  sampler: "sampler",
  texture: "texture",
  image: "image",
  "uniform-buffer": "ubo",
  "storage-buffer": "ssbo",
  "unordered-access": "uav",
  "combined-sampler": "combined-sampler",
  "acceleration-structure": "as",
};

function macroProcesses({ defines = {} }: CompileOptions): string[] {
  return Object.entries(defines).map(([name, value]) =>
    value === null
      ? `undef-macro ${name}`
      : `define-macro ${name}${value === "" ? "" : `=${value}`}`,
  );
}

function bindingProcesses({ stage }: Unit, options: CompileOptions): Process[] {
  const shifts = Object.entries(SHIFT_NAMES).flatMap(([resource, name]) =>
    (options.bindingShifts ?? [])
      .filter(
        (shift) =>
          shift.resource === resource && shift.base !== 0 && (shift.stage ?? stage) === stage,
      )
      .map(({ base, set }) => `shift-${name}-binding ${base}${set === undefined ? "" : ` ${set}`}`),
  );
  const defaultSet =
    typeof options.defaultSet === "object" ? options.defaultSet[stage] : options.defaultSet;
  const registers = [...(options.registerBindings ?? [])].map(
    ([name, { set, binding }]) => `${name} ${set} ${binding}`,
  );
  const sets = registers.length > 0 ? registers.join(" ") : defaultSet;
  return [
    ...shifts,
    options.noStorageFormat && "no-storage-format",
    sets !== undefined && `resource-set-binding ${sets}`,
    options.autoMapBindings && "auto-map-bindings",
    options.autoMapLocations && "auto-map-locations",
  ];
}

function targetProcesses({ api, apiVersion, spirvVersion, semanticsVersion }: Target): Process[] {
  const minor = (spirvVersion >> 8) & 0xff;
  return [
    `client ${api}${semanticsVersion}`,
    minor > 0 && `target-env spirv1.${minor}`,
    api === "vulkan" ? `target-env vulkan${(apiVersion / 100).toFixed(1)}` : "target-env opengl",
  ];
}

export function processesOf(unit: Unit, options: CompileOptions): string[] {
  const processes: Process[] = [
    options.entryPoint && `entry-point ${options.entryPoint}`,
    ...macroProcesses(options),
    ...(options.preamble?.match(/.+/g) ?? []).map((line) => `preamble-text${line}`),
    ...bindingProcesses(unit, options),
    options.flattenUniformArrays && "flatten-uniform-arrays",
    options.hlslRegisterClasses && "hlsl-iomap",
    options.invertY && "invert-y",
    options.dxPositionW && "dx-position-w",
    ...targetProcesses(unit.target),
    options.relaxedErrors && "relaxed-errors",
    options.suppressWarnings && "suppress-warnings",
    options.keepUncalled && "keep-uncalled",
    options.sourceEntryPoint && `source-entrypoint ${options.sourceEntryPoint}`,
    (options.hlslOffsets || unit.language === "hlsl") && "hlsl-offsets",
    unit.language === "glsl" && `entry-point ${unit.entryPointName}`,
    unit.modes.useVariablePointers && "use-variable-pointers",
    unit.modes.useVulkanMemoryModel && "use-vulkan-memory-model",
  ];
  return processes.filter((process) => typeof process === "string");
}
