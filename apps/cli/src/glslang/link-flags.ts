/** The flags of `xshade` for linking, and for reflection of the linked program. */
import type { ReflectionListOptions, ResourceClass } from "@x/linker";
import { addResourceSets, addShifts, option, setting, valued } from "../flags/common.js";
import type { Flag as GenericFlag } from "../flags/flag.js";
import { addUniformLocation } from "./flag-values.js";
import type { Settings } from "./settings.js";

type Flag = GenericFlag<Settings>;

function reflect(name: string, key: keyof ReflectionListOptions, help: string): Flag {
  return {
    names: [`--reflect-${name}`],
    help,
    apply: ({ reflection }) => void (reflection[key] = true),
  };
}

function shift(words: string, short: string, resource: ResourceClass, what: string): Flag {
  const names = words
    .split(" ")
    .flatMap((word) => [`--shift-${word}-binding`, `--shift-${word}-bindings`]);
  const help = `Add N to the bindings of ${what}, in one stage or set if given.`;
  return valued(`${names.join(" ")} ${short}`, "[STAGE] N [SET]...", help, ({ options }, args) =>
    addShifts(options, resource, args),
  );
}

export const LINKING: Flag[] = [
  setting("-l", { link: true }, "Link all files into one program."),
  option(
    "--no-link",
    { noLink: true },
    "Write a module for later linking, with every function exported.",
  ),
  option("--keep-uncalled --ku", { keepUncalled: true }, "Keep functions that are never called."),
  option(
    "--validate-io",
    { validateInterfaces: true },
    "Refuse a used input that the stage before does not declare.",
  ),
  option(
    "--lto",
    { optimizeInterfaces: true },
    "Remove unused inputs, and the outputs that feed them.",
  ),
  option(
    "--auto-map-locations --aml",
    { autoMapLocations: true },
    "Give a location to what has none, counting each stage on its own.",
  ),
  option(
    "--auto-map-bindings --auto-map-binding --amb",
    { autoMapBindings: true },
    "Give a binding to each used resource that has none.",
  ),
  option(
    "--bindings-per-resource-type",
    { bindingsPerResourceType: true },
    "Count the bindings of each kind of resource on their own.",
  ),
  option(
    "--hlsl-iomap --hlsl-iomapper --hlsl-iomapping",
    { hlslRegisterClasses: true },
    "Shift resources by their HLSL register class.",
  ),
  shift("sampler", "--ssb", "sampler", "samplers"),
  shift("texture", "--stb", "texture", "textures"),
  shift("combined-sampler", "--scsb", "combined-sampler", "combined samplers"),
  shift("image", "--sib", "image", "images"),
  shift("ubo cbuffer", "--sub --scb", "uniform-buffer", "uniform buffers"),
  shift("ssbo", "--sbb", "storage-buffer", "storage buffers"),
  shift("uav", "--suavb", "unordered-access", "unordered-access views"),
  shift("as", "--sab", "acceleration-structure", "acceleration structures"),
  valued(
    "--resource-set-binding --resource-set-bindings --rsb",
    "[STAGE] SET | [STAGE] {REGISTER SET BINDING}...",
    "The set of all resources that name none, or the set and binding of HLSL registers.",
    (s, args) => addResourceSets(s.options, args),
  ),
  valued(
    "--uniform-base",
    "N",
    "The first location that `--aml` gives a loose uniform.",
    (s, args) => {
      s.options.uniformLocationBase = args.number();
    },
  ),
  valued(
    "-u*",
    "NAME:LOCATION",
    "The location that `--aml` gives this uniform.",
    addUniformLocation,
  ),
];

export const REFLECTION: Flag[] = [
  valued(
    "--reflect-json",
    "FILE",
    "Write each module's resources, inputs and outputs to FILE.",
    (s, args) => {
      s.reflectionFile = args.text("a file");
    },
  ),
  setting("-q", { listReflection: true }, "Print the program's active resources. Needs `-l`."),
  reflect(
    "strict-array-suffix",
    "strictArraySuffix",
    "With `-q`, give every array index in a name.",
  ),
  reflect(
    "basic-array-suffix",
    "basicArraySuffix",
    "With `-q`, end the name of an array of a basic type in `[0]`.",
  ),
  reflect(
    "intermediate-io",
    "intermediateIo",
    "With `-q`, list the interface of the first and last stages given.",
  ),
  reflect("separate-buffers", "separateBuffers", "With `-q`, list buffers apart from uniforms."),
  reflect(
    "all-block-variables",
    "allBlockVariables",
    "With `-q`, list unused members of blocks too.",
  ),
  reflect(
    "unwrap-io-blocks",
    "unwrapIoBlocks",
    "With `-q`, list the members of input and output blocks.",
  ),
  reflect("all-io-variables", "allIoVariables", "With `-q`, list unused inputs and outputs too."),
  reflect(
    "shared-std140-ubo",
    "sharedStd140UniformBlocks",
    "With `-q`, list unused std140 and shared uniform blocks too.",
  ),
  reflect(
    "shared-std140-ssbo",
    "sharedStd140BufferBlocks",
    "With `-q`, list unused std140 and shared buffer blocks too.",
  ),
];
