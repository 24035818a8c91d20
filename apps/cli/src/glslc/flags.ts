/** Every flag of the `xshade-glslc` command. */
import type { ResourceClass } from "@x/linker";
import { parseLimits, readLimits } from "../files/limits.js";
import {
  addMacro,
  addResourceSets,
  addShifts,
  option,
  setting,
  SPIRV_VERSIONS,
  spirvVersionWord,
  valued,
} from "../flags/common.js";
import type { Arguments, FlagGroup, Flag as GenericFlag } from "../flags/flag.js";
import { CommandError } from "../io.js";
import { FORMATS, type Settings } from "./settings.js";
import { stageOfName } from "./stages.js";

type Flag = GenericFlag<Settings>;

function base(names: string, resource: ResourceClass, what: string): Flag {
  return valued(names, "[STAGE] N", `The first binding for ${what}.`, ({ options }, args) =>
    addShifts(options, resource, args),
  );
}

function setStage({ options }: Settings, args: Arguments): void {
  const name = args.text("a stage");
  options.stage = stageOfName(name);
  if (!options.stage) throw new CommandError(`'${name}' is not a stage`);
}

function setEnvironment(settings: Settings, args: Arguments): void {
  const name = args.choice([
    "vulkan",
    "vulkan1.0",
    "vulkan1.1",
    "vulkan1.2",
    "vulkan1.3",
    "vulkan1.4",
    "opengl",
    "opengl4.5",
  ]);
  settings.environment = name === "vulkan" ? "vulkan1.0" : name === "opengl4.5" ? "opengl" : name;
}

function setVersion(settings: Settings, args: Arguments): void {
  const word = args.text("a version");
  const [, version, profile] = /^(\d{3})(es|core|compatibility)?$/.exec(word) ?? [];
  if (!version) throw new CommandError(`'${word}' is not a version such as 450core or 310es`);
  settings.standard = word;
  settings.options.version = profile === "es" ? word : version;
}

/** glslc bounds the ids that its optimizer uses on the way, which say nothing about ours. */
function checkIdBound(_: Settings, args: Arguments): void {
  const word = args.text("a number");
  if (!/^(\d+|0x[\da-f]+)$/i.test(word) || Number(word) >= 2 ** 32)
    throw new CommandError(`-fmax-id-bound needs a number of 32 bits, not '${word}'`);
}

function refuse(message: string): never {
  throw new CommandError(message);
}

const INPUT: Flag[] = [
  valued("-x+", "glsl|hlsl", "The language of the files that follow.", (s, args) => {
    s.options.language = args.choice(["glsl", "hlsl"]);
  }),
  valued(
    "-fshader-stage=*",
    "STAGE",
    "The stage of the files that follow. It outranks `#pragma shader_stage(STAGE)`, which outranks the suffix.",
    setStage,
  ),
  valued(
    "-fentry-point=*",
    "NAME",
    "The entry point of an HLSL shader. The default is `main`.",
    (s, args) => {
      s.options.entryPoint = args.text("a name");
    },
  ),
  valued("-std=*", "VERSION", "Replace the `#version` line: `450core`, `310es`.", setVersion),
  valued("-D+", "NAME[=VALUE]", "Define a macro.", (s, args) =>
    addMacro(s.options, args.text("a macro"), ""),
  ),
  valued("-I+", "DIR", "Look for included files in DIR.", (s, args) => {
    s.includeFolders.push(args.text("a folder"));
  }),
  valued("-flimit=*", "'NAME N...'", "Set resource limits.", ({ options }, args) => {
    options.limits = { ...options.limits, ...parseLimits(args.text(), "-flimit", refuse) };
  }),
  valued("-flimit-file", "FILE", "Read resource limits from FILE.", ({ options }, args) => {
    options.limits = { ...options.limits, ...readLimits(args.text("a file"), refuse) };
  }),
];

const OUTPUT: Flag[] = [
  setting(
    "-c",
    { separately: true },
    "Compile each file to `FILE.spv`. Without it there is one file, and the output is `a.spv`.",
  ),
  setting("-S", { assembly: true, separately: true }, "Write SPIR-V assembly, to `FILE.spvasm`."),
  setting("-E", { preprocess: true }, "Print the preprocessed text."),
  valued("-o+", "FILE", "Write to FILE; `-` is standard output.", (s, args) => {
    s.output = args.text("a file");
  }),
  valued(
    "-mfmt=*",
    "bin|c|num",
    "Write the module as bytes, a C initializer, or a list of numbers.",
    (s, args) => {
      s.format = args.choice(FORMATS);
    },
  ),
  setting("-M -MM", { dependencies: "only" }, "Print a Make rule instead of compiling."),
  setting("-MD", { dependencies: "also" }, "Compile, and write a Make rule to `OUTPUT.d`."),
  valued("-MF", "FILE", "Write the rule to FILE.", (s, args) => {
    s.dependencyFile = args.text("a file");
  }),
  valued("-MT", "TARGET", "The target of the rule.", (s, args) => {
    s.dependencyTarget = args.text("a target");
  }),
];

const CODE: Flag[] = [
  valued("--target-env=*", "ENV", "`vulkan1.0` to `vulkan1.4`, or `opengl`.", setEnvironment),
  valued("--target-spv=*", "VERSION", "`spv1.0` to `spv1.6`.", (s, args) => {
    s.spirvVersion = spirvVersionWord(
      args.choice(SPIRV_VERSIONS.map((version) => `spv${version}`)),
    );
  }),
  option("-O", { optimize: "performance" }, "Optimize for speed."),
  option("-Os", { optimize: "size" }, "Optimize for size."),
  option("-O0", { optimize: undefined }, "Do not optimize. HLSL is still legalized."),
  valued(
    "-fmax-id-bound=*",
    "N",
    "Accepted, with no effect. A module's ids stay within SPIR-V's universal limit, 4,194,303.",
    checkIdBound,
  ),
  option("-g", { debug: "lines" }, "Add line numbers and the source."),
  option("-finvert-y", { invertY: true }, "Negate the Y of the position that is written."),
  option(
    "-fnan-clamp",
    { nanClamp: true },
    "`min`, `max` and `clamp` prefer an operand that is not NaN.",
  ),
  option("-fhlsl-offsets", { hlslOffsets: true }, "Lay out blocks by HLSL's rules."),
  option(
    "-fhlsl-16bit-types",
    { enable16BitTypes: true },
    "`half` and the minimum-precision types have 16 bits.",
  ),
  option(
    "-fhlsl-functionality1 -fhlsl_functionality1",
    { hlslFunctionality1: true },
    "Use SPV_GOOGLE_hlsl_functionality1.",
  ),
  option(
    "-fauto-combined-image-sampler",
    { autoSampledTextures: true },
    "Drop samplers, and make each texture a combined one.",
  ),
];

const BINDINGS: Flag[] = [
  option(
    "-fauto-bind-uniforms",
    { autoMapBindings: true },
    "Give a binding to each used resource that has none.",
  ),
  option("-fauto-map-locations", { autoMapLocations: true }, "Give a location to what has none."),
  option(
    "-fhlsl-iomap",
    { hlslRegisterClasses: true },
    "Shift resources by their HLSL register class.",
  ),
  option(
    "-fpreserve-bindings",
    { preserveBindings: true },
    "Keep unused resources when optimizing.",
  ),
  base("-fsampler-binding-base", "sampler", "samplers"),
  base("-ftexture-binding-base", "texture", "textures"),
  base("-fimage-binding-base", "image", "images"),
  base("-fubo-binding-base -fcbuffer-binding-base", "uniform-buffer", "uniform buffers"),
  base("-fssbo-binding-base", "storage-buffer", "storage buffers"),
  base("-fuav-binding-base", "unordered-access", "unordered-access views"),
  valued(
    "-fresource-set-binding",
    "[STAGE] {REGISTER SET BINDING}...",
    "The set and binding of HLSL registers.",
    (s, args) => addResourceSets(s.options, args),
  ),
];

const OTHER: Flag[] = [
  option("-w", { suppressWarnings: true }, "Print no warnings."),
  setting("-Werror", { warningsAreErrors: true }, "Treat warnings as errors."),
  setting("--show-limits", { print: "limits" }, "Print the default resource limits."),
  setting("--version", { print: "version" }, "Print the version."),
  setting("-h --help", { print: "help" }, "Print this list."),
];

export const FLAGS: readonly FlagGroup<Settings>[] = [
  { title: "Input", flags: INPUT },
  { title: "Output", flags: OUTPUT },
  { title: "Code generation", flags: CODE },
  { title: "Bindings", flags: BINDINGS },
  { title: "Other", flags: OTHER },
];
