/** DXC's flags. */
import type { CompileOptions } from "@x/compiler";
import { addMacro, option, setting, valued } from "../flags/common.js";
import type { Arguments, Flag, FlagGroup } from "../flags/flag.js";
import { CommandError } from "../io.js";
import {
  addExtension,
  addRegister,
  addShift,
  enableWarning,
  ENVIRONMENTS,
  readDebugKind,
  readDescriptor,
  readEnvironment,
  readLanguageVersion,
  readProfile,
  setWarning,
} from "./flag-values.js";
import type { Output, Settings } from "./settings.js";

/** A flag whose operands give compile options. */
function reading(
  names: string,
  operands: string,
  help: string,
  read: (args: Arguments) => CompileOptions,
): Flag<Settings> {
  return valued(
    names,
    operands,
    help,
    ({ options }, args) => void Object.assign(options, read(args)),
  );
}

function output(name: string, kind: Output, help: string): Flag<Settings> {
  return valued(
    `${name}+`,
    "<file>",
    help,
    ({ outputs }, args) => void (outputs[kind] = args.text("a file")),
  );
}

function descriptor(
  name: string,
  key: keyof CompileOptions & `${string}Binding`,
  what: string,
): Flag<Settings> {
  return reading(name, "<binding> <set>", `The descriptor of ${what}.`, (args) => ({
    [key]: readDescriptor(args),
  }));
}

/** One of several flags that exclude each other. */
function exclusive<Key extends keyof CompileOptions>(
  name: string,
  key: Key,
  value: CompileOptions[Key],
  help: string,
): Flag<Settings> {
  return valued(name, "", help, ({ options }) => {
    if ((options[key] ??= value) !== value)
      throw new CommandError(`${name} contradicts an earlier flag`);
  });
}

/** A flag that would change the result, and that we lack. */
function refused(names: string, reason: string): Flag<Settings> {
  return valued(names, "", `An error: ${reason}.`, (_, { flag }) => {
    throw new CommandError(`${flag} is not supported: ${reason}`);
  });
}

const LANGUAGE: Flag<Settings>[] = [
  setting(
    "-spirv",
    { spirv: true },
    "Make SPIR-V. It is required, since DXC without it makes DXIL.",
  ),
  reading(
    "-T+",
    "<profile>",
    "`vs`, `hs`, `ds`, `gs`, `ps`, `cs`, `as`, `ms` or `lib`, and a shader model: `ps_6_6`.",
    readProfile,
  ),
  reading("-E+", "<name>", "The entry point. The default is `main`.", (args) => ({
    entryPoint: args.text("a name"),
  })),
  valued("-D+", "<name[=value]>", "Define a macro. The default value is 1.", ({ options }, args) =>
    addMacro(options, args.text("a macro"), "1"),
  ),
  valued(
    "-I+",
    "<folder>",
    "Search a folder for included files.",
    ({ includeFolders }, args) => void includeFolders.push(args.text("a folder")),
  ),
  reading(
    "-HV+",
    "<version>",
    "The language: `2018`, `2021` (the default) or `202x`. `2016` and `2017` are read as `2018`.",
    (args) => ({ hlslVersion: readLanguageVersion(args) }),
  ),
  option(
    "-enable-16bit-types",
    { enable16BitTypes: true },
    "Give `half` and the `min16` types 16 bits. Needs Shader Model 6.2.",
  ),
  exclusive("-Zpr", "matrixPacking", "row", "Store matrices row by row."),
  exclusive(
    "-Zpc",
    "matrixPacking",
    "column",
    "Store matrices column by column, which is the default.",
  ),
  option(
    "-flegacy-macro-expansion",
    { legacyMacroExpansion: true },
    "Expand the operands of `##`, as FXC does.",
  ),
  option(
    "-Gec",
    { backwardCompatible: true, hlslVersion: "2018" },
    "Read FXC's older shaders, as HLSL 2018: uniforms may be assigned, and `COLOR`, `VPOS` and the like are system values.",
  ),
  option("-Gis", { ieeeStrict: true }, "Treat all arithmetic as `precise`."),
  option(
    "-ffinite-math-only",
    { finiteMath: true },
    "Let `min`, `max` and `clamp` assume that there is no NaN.",
  ),
  option("-fno-finite-math-only", { finiteMath: false }, "Do not, which is the default."),
];

const OUTPUT: Flag<Settings>[] = [
  output("-Fo", "module", "Write the module. Without any output file, its disassembly is printed."),
  output("-Fh", "header", "Write the module as a C array of bytes."),
  valued(
    "-Vn+",
    "<name>",
    "The name of that array. The default is `g_` and the entry point.",
    (settings, args) => void (settings.variable = args.text("a name")),
  ),
  output("-Fc", "assembly", "Write the module's disassembly."),
  output("-Fe", "messages", "Write warnings and errors to a file too."),
  {
    names: ["-P"],
    help: "Only preprocess, to the file of `-Fi`, or else to the input's name with `.i`.",
    apply: (settings, args) =>
      void Object.assign(settings, { preprocess: true, afterPreprocess: args.peek() }),
  },
  output("-Fi", "preprocessed", "The output of `-P`."),
  setting("-M", { dependencies: "only" }, "Only print a Make rule of the included files."),
  setting(
    "-MD",
    { dependencies: "too" },
    "Compile, and write that rule to the output's name with `.d`.",
  ),
  output("-MF", "dependencies", "Write that rule to this file."),
  setting("-H -Vi", { showIncludes: true }, "List the included files."),
  setting("-help --help -?", { print: "help" }, "Print this list."),
  setting("-version --version", { print: "version" }, "Print the version."),
];

const OPTIMIZATION: Flag<Settings>[] = [
  option("-O1 -O2 -O3", { optimize: "performance" }, "Optimize, which is the default."),
  option("-Od -O0", { optimize: "legalize" }, "Only legalize."),
  setting(
    "-fcgl",
    { skipLegalization: true },
    "Do not even legalize. Vulkan may refuse the module.",
  ),
  option("-Zi", { debug: "lines" }, "Record the source and its lines."),
  reading(
    "-fspv-debug=*",
    "<kind>",
    "`file`, `source`, `line` and `tool` are `-Zi`. `vulkan` and `rich` write NonSemantic.Shader.DebugInfo.100, and with `-with-source` the text too.",
    readDebugKind,
  ),
  option("-fspv-preserve-bindings", { preserveBindings: true }, "Keep unused resources."),
  option(
    "-fspv-preserve-interface",
    { preserveInterface: true },
    "Keep unused inputs and outputs.",
  ),
];

const WARNINGS: Flag<Settings>[] = [
  option("-WX -Werror", { warningsAsErrors: true }, "Make errors of warnings."),
  option("-no-warnings -w", { suppressWarnings: true }, "Silence all warnings."),
  valued("-Wno-error=*", "<name>", "Keep one warning from being an error.", ({ options }, args) =>
    setWarning(options, args.text(), "warning"),
  ),
  valued("-Werror=*", "<name>", "Make an error of one warning.", ({ options }, args) =>
    setWarning(options, args.text(), "error"),
  ),
  valued(
    "-Wno-*",
    "<name>",
    "Silence one warning, by our code or by DXC's name.",
    ({ options }, args) => setWarning(options, args.text(), "off"),
  ),
  valued("-W*", "<name>", "Turn one warning on again.", ({ options }, args) =>
    enableWarning(options, args.text()),
  ),
];

const BINDINGS: Flag<Settings>[] = [
  ...(["b", "t", "s", "u"] as const).map((type) =>
    valued<Settings>(
      `-fvk-${type}-shift`,
      "<shift> <space>",
      `Shift the \`${type}\` registers of a space, or of \`all\`.`,
      ({ options }, args) => addShift(options, type, args),
    ),
  ),
  option(
    "-fvk-auto-shift-bindings",
    { autoShiftBindings: true },
    "Shift resources without a register too.",
  ),
  valued(
    "-fvk-bind-register -vkbr",
    "<register> <space> <binding> <set>",
    "Bind one register. Every resource then needs such a flag.",
    ({ options }, args) => addRegister(options, args),
  ),
  descriptor("-fvk-bind-globals", "globalsBinding", "`$Globals`"),
  descriptor("-fvk-bind-resource-heap", "resourceHeapBinding", "`ResourceDescriptorHeap`"),
  descriptor("-fvk-bind-sampler-heap", "samplerHeapBinding", "`SamplerDescriptorHeap`"),
  descriptor("-fvk-bind-counter-heap", "counterHeapBinding", "the counters of the heap's buffers"),
  reading("-auto-binding-space", "<space>", "The space of resources that name none.", (args) => ({
    autoBindingSpace: args.number(),
  })),
  option(
    "-fspv-flatten-resource-arrays",
    { bindingPerElement: true, flattenUniformArrays: true },
    "Make each element of an array of resources a variable with a binding of its own.",
  ),
];

const VULKAN: Flag<Settings>[] = [
  reading(
    "-fspv-target-env=*",
    "<name>",
    `One of ${ENVIRONMENTS.join(", ")}. The default is the first.`,
    (args) => ({ target: readEnvironment(args) }),
  ),
  valued(
    "-fspv-extension=*",
    "<name>",
    "Allow only the extensions so named. `KHR` is all of Khronos's.",
    ({ options }, args) => addExtension(options, args),
  ),
  valued(
    "-fspv-entrypoint-name=*",
    "<name>",
    "The entry point's name in the module.",
    (settings, args) => void (settings.exportedName = args.text("a name")),
  ),
  option(
    "-fspv-reflect",
    { hlslFunctionality1: true, userTypes: true },
    "Record semantics, counter buffers and the types of resources.",
  ),
  exclusive("-fvk-use-dx-layout", "bufferLayout", "dx", "Lay buffers out as Direct3D does."),
  exclusive(
    "-fvk-use-gl-layout",
    "bufferLayout",
    "gl",
    "Lay buffers out by strict std140 and std430.",
  ),
  exclusive(
    "-fvk-use-scalar-layout",
    "bufferLayout",
    "scalar",
    "Align everything in a buffer to its scalars.",
  ),
  option(
    "-fspv-use-legacy-buffer-matrix-order",
    { legacyMatrixOrder: true },
    "Read matrices in byte-address buffers row by row.",
  ),
  reading(
    "-fvk-stage-io-order=*",
    "<order>",
    "Give locations by `decl`aration, or by `alpha`betical order of semantics.",
    (args) => ({ stageIoOrder: args.choice(["decl", "alpha"]) }),
  ),
  option("-fvk-invert-y", { invertY: true }, "Negate `SV_Position.y` as it is written."),
  option(
    "-fvk-use-dx-position-w",
    { dxPositionW: true },
    "Give a pixel shader Direct3D's `SV_Position.w`.",
  ),
  option(
    "-fvk-support-nonzero-base-instance",
    { nonzeroBaseInstance: true },
    "Subtract the first instance from `SV_InstanceID`.",
  ),
  option(
    "-fvk-support-nonzero-base-vertex",
    { nonzeroBaseVertex: true },
    "Subtract the base vertex from `SV_VertexID`.",
  ),
  option(
    "-fspv-use-unknown-image-format",
    { noStorageFormat: true },
    "Leave the formats of storage images unknown.",
  ),
  option(
    "-fspv-use-vulkan-memory-model",
    { vulkanMemoryModel: true },
    "Use the Vulkan memory model.",
  ),
  option(
    "-fspv-enable-maximal-reconvergence",
    { maximalReconvergence: true },
    "Ask for maximal reconvergence.",
  ),
];

const OTHERS: Flag<Settings>[] = [
  setting(
    "-nologo -Vd -Ges -Gfa -Gfp -Zs -Zss -Zsb -Qsource_in_debug_module -flegacy-resource-reservation -no-legacy-cbuf-layout -pack-optimized -pack-prefix-stable -Qembed_debug -Qstrip_debug -Qstrip_priv -Qstrip_reflect -Qstrip_rootsignature -Qstrip_reflect_from_dxil -Qkeep_reflect_in_dxil -Qpdb_in_private -Cc -Ni -No -Lx -export-shaders-only -fnew-inlining-behavior -fdisable-loc-tracking -all-resources-bound -all_resources_bound -res-may-alias -res_may_alias -enable-payload-qualifiers -disable-payload-qualifiers -enable-lifetime-markers -disable-lifetime-markers -fdiagnostics-show-option -fno-diagnostics-show-option",
    {},
    "No effect: they are about DXIL, or about DXC itself.",
  ),
  setting(
    "-fvk-allow-rwstructuredbuffer-arrays -fspv-use-emulated-heap -fspv-reduce-load-size -fspv-fix-func-call-arguments",
    {},
    "No effect: the module means the same without them.",
  ),
  valued(
    "-rootsig-define -force-rootsig-ver -force_rootsig_ver -validator-version -select-validator -opt-enable -opt-disable -default-linkage -encoding -fspv-max-id",
    "<value>",
    "No effect on a module for Vulkan.",
    (_, args) => void args.text(),
  ),
  reading(
    "-denorm",
    "any",
    "`any` is the default. The other modes are errors.",
    (args) => (args.choice(["any"]), {}),
  ),
  refused(
    "-Fd+ -Fre+ -Frs+ -Fsh+  -dumpbin -extractrootsignature -setrootsignature",
    "it is for DXIL, which xshade does not make",
  ),
  refused("-Oconfig=* -fspv-print-all", "xshade has its own optimizer, without spirv-opt's passes"),
  refused("-exports -fspv-use-descriptor-heap", "xshade lacks this feature"),
];

export const FLAGS: FlagGroup<Settings>[] = [
  { title: "Source", flags: LANGUAGE },
  { title: "Output", flags: OUTPUT },
  { title: "Optimization and debugging", flags: OPTIMIZATION },
  { title: "Warnings", flags: WARNINGS },
  { title: "Bindings", flags: BINDINGS },
  { title: "Vulkan", flags: VULKAN },
  { title: "Without effect, or refused", flags: OTHERS },
];
