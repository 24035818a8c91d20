/** Every flag of the `xshade` command. */
import { addMacro, option, readStage, setting, valued } from "../flags/common.js";
import type { FlagGroup, Flag as GenericFlag } from "../flags/flag.js";
import { client, setEnvironment, setVariableName } from "./flag-values.js";
import { LINKING, REFLECTION } from "./link-flags.js";
import { DIAGNOSTIC_STYLES, setClient, type Settings } from "./settings.js";

type Flag = GenericFlag<Settings>;

const GLSL_VERSIONS = "100 110 120 130 140 150 300es 310es 320es 330 400 410 420 430 440 450 460";

const INPUT: Flag[] = [
  valued("-S", "STAGE", "The stage, where the file's suffix does not give it.", (s, args) => {
    s.options.stage = readStage(args);
  }),
  option("-D", { language: "hlsl" }, "The source is HLSL. This is the default for a `.hlsl` file."),
  setting("--stdin", { stdin: true }, "Read the shader from standard input. Needs `-S`."),
  valued("-e --entry-point", "NAME", "The entry point.", (s, args) => {
    s.options.entryPoint = args.text("a name");
  }),
  valued(
    "--source-entrypoint --sep",
    "NAME",
    "The function that is renamed to the name of `-e`.",
    (s, args) => {
      s.options.sourceEntryPoint = args.text("a name");
    },
  ),
  valued("-D* --D --define-macro", "NAME[=VALUE]", "Define a macro.", (s, args) =>
    addMacro(s.options, args.text("a macro"), ""),
  ),
  valued("-U+ --U --undef-macro", "NAME", "Undefine a macro.", (s, args) =>
    addMacro(s.options, args.text("a macro"), null),
  ),
  valued(
    "-P+ --P --preamble-text",
    "TEXT",
    "Read TEXT as if it followed the `#version` line.",
    ({ options }, args) => {
      options.preamble = `${options.preamble ?? ""}${args.text()}\n`;
    },
  ),
  valued(
    "-I+",
    "DIR",
    "Look for included files in DIR, after the includer's own folder.",
    (s, args) => {
      s.includeFolders.push(args.text("a folder"));
    },
  ),
  valued(
    "--include-root",
    "DIR",
    "Include no file that is outside DIR. May be repeated.",
    (s, args) => {
      s.includeRoots.push(args.text("a folder"));
    },
  ),
  valued(
    "--project",
    "FILE",
    "Take settings from FILE, not from the nearest `xshade.json`.",
    (s, args) => {
      s.projectFile = args.text("a file");
    },
  ),
  setting("--no-project", { ignoresProject: true }, "Read no `xshade.json`."),
];

const TARGET: Flag[] = [
  valued(
    "-V+",
    "",
    "Write SPIR-V for Vulkan; implies `-l`. `-V100` also sets the `VULKAN` macro.",
    client("vulkan"),
  ),
  valued(
    "-G+",
    "",
    "Write SPIR-V for OpenGL; implies `-l`. `-G100` also sets the `GL_SPIRV` macro.",
    client("opengl"),
  ),
  valued("--client", "vulkan100|opengl100", "The same as `-V100` or `-G100`.", (s, args) => {
    setClient(s, args.choice(["vulkan100", "opengl100"]) === "vulkan100" ? "vulkan" : "opengl");
  }),
  valued(
    "--target-env",
    "ENV",
    "`vulkan1.0` to `vulkan1.4`, `opengl`, or `spirv1.0` to `spirv1.6`. May be repeated.",
    setEnvironment,
  ),
];

const OUTPUT: Flag[] = [
  valued("-o", "FILE", "Write the module to FILE. The default is `STAGE.spv`.", (s, args) => {
    s.output = args.text("a file");
  }),
  setting(
    "--wgsl",
    { wgsl: true },
    "Write WGSL in place of SPIR-V, to `STAGE.wgsl` by default; implies `-V`.",
  ),
  option(
    "--webgl",
    { webgl: true },
    "Read WebGL shaders as they ship, and link them by name; implies `-V`.",
  ),
  valued(
    "--environment",
    "webgl|three|shadertoy|gl-transitions",
    "Read shaders with what that host puts around them. Without `-V` or `--wgsl`, only check them.",
    (s, args) => {
      s.options.environment = args.choice(["webgl", "three", "shadertoy", "gl-transitions"]);
    },
  ),
  valued(
    "--convert-clip-space",
    "none|depth|y|both",
    "Map a vertex shader's depth from -w..w to 0..w, negate its Y, or do both. `--webgl` implies depth.",
    (s, args) => {
      s.options.convertClipSpace = args.choice(["none", "depth", "y", "both"]);
    },
  ),
  valued(
    "--points",
    "pixels|quads",
    "In WGSL, draw each point as one pixel, or as a quad of its size.",
    (s, args) => {
      s.options.points = args.choice(["pixels", "quads"]);
    },
  ),
  valued(
    "--device-limit",
    "NAME N",
    "In WGSL, allow what needs this limit of a WebGPU device to be up to N.",
    (s, args) => {
      s.options.deviceLimits = {
        ...s.options.deviceLimits,
        [args.text("a limit's name")]: args.number(),
      };
    },
  ),
  setting("-x", { hex: true }, "Write the module as hexadecimal words."),
  valued(
    "--variable-name --vn",
    "NAME",
    "Write the module as a C header with an array NAME.",
    setVariableName,
  ),
  valued(
    "--depfile",
    "FILE",
    "Write the module's sources to FILE, for Make or Ninja.",
    (s, args) => {
      s.depfile = args.text("a file");
    },
  ),
  valued(
    "--emit-ir",
    "FILE",
    "Write the checked unit to FILE (`.xir`), and stop unless `-o` is given.",
    (s, args) => {
      s.intermediateFile = args.text("a file");
    },
  ),
  setting("-E", { preprocess: true }, "Print the preprocessed text."),
  setting("-i", { dumpTree: true }, "Print the intermediate tree."),
  setting(
    "-H",
    { listModule: true },
    "Print a listing of the module; implies `-V` unless `-G` is given.",
  ),
  setting("--spirv-dis", { disassemble: true }, "Print the module in the standard assembly form."),
  setting(
    "--spirv-val",
    { validate: true },
    "Check the module with `spirv-val` from PATH; warns when there is none.",
  ),
  setting(
    "--dump-builtin-symbols",
    { dumpBuiltins: true },
    "Print the built-in functions that each shader can call.",
  ),
];

const CODE: Flag[] = [
  option("-O", { optimize: "performance" }, "Optimize for speed."),
  option("-Os", { optimize: "size" }, "Optimize for size."),
  option(
    "-Od",
    { optimize: "none" },
    "Do not optimize or legalize; HLSL may then give a module that Vulkan refuses.",
  ),
  option("-g", { debug: "lines", stripNames: false }, "Add line numbers and the source."),
  option(
    "-g0",
    { stripNames: true, debug: undefined },
    "Leave out all debug information, names too.",
  ),
  option("-gV", { nonSemantic: "info" }, "Add NonSemantic.Shader.DebugInfo.100."),
  option("-gVS", { nonSemantic: "source" }, "The same, with the source."),
  option(
    "--nan-clamp",
    { nanClamp: true },
    "`min`, `max` and `clamp` prefer an operand that is not NaN.",
  ),
  option(
    "--no-storage-format --nsf",
    { noStorageFormat: true },
    "Give storage images the Unknown format.",
  ),
  option(
    "--discard-is-terminate",
    { discardIsTerminate: true },
    "`discard` is OpTerminateInvocation, not a demotion.",
  ),
  option("--invert-y --iy", { invertY: true }, "Negate the Y of the position that is written."),
  option(
    "--auto-sampled-textures",
    { autoSampledTextures: true },
    "Drop samplers, and make each texture a combined one.",
  ),
  option("--hlsl-offsets", { hlslOffsets: true }, "Lay out blocks by HLSL's rules, in GLSL too."),
];

const GLSL: Flag[] = [
  option(
    "-d",
    { defaultVersion: 110 },
    "Without `#version`, the shader is GLSL 110, not ESSL 100.",
  ),
  valued(
    "--glsl-version",
    "VERSION",
    "Replace the `#version` line: `450`, `310es` and so on.",
    (s, args) => {
      s.options.version = args.choice(GLSL_VERSIONS.split(" "));
    },
  ),
  option(
    "-r --relaxed-errors",
    { relaxedErrors: true },
    "Make warnings of some errors that drivers tolerate.",
  ),
  option(
    "--relax-set-binding-limits",
    { relaxSetBindingLimits: true },
    "Allow any 32-bit `set` and `binding`.",
  ),
  option(
    "-R",
    { relaxedVulkan: true },
    "Relaxed Vulkan rules: loose uniforms, `atomic_uint`, `gl_VertexID`.",
  ),
  valued(
    "--set-default-uniform-block --sdub",
    "NAME SET BINDING",
    "With `-R`, the block for loose uniforms.",
    (s, args) => {
      s.options.defaultUniformBlock = {
        name: args.text("a name"),
        set: args.number(),
        binding: args.number(),
      };
    },
  ),
  valued(
    "--set-atomic-counter-block --sacb",
    "NAME SET",
    "With `-R`, the blocks for atomic counters.",
    (s, args) => {
      s.options.atomicCounterBlock = { name: args.text("a name"), set: args.number() };
    },
  ),
  valued(
    "--set-block-backing --set-block-storage --sbs",
    "NAME uniform|buffer|push_constant",
    "With `-R`, change the storage of a block.",
    ({ options }, args) => {
      const name = args.text("a name");
      options.blockStorage = {
        ...options.blockStorage,
        [name]: args.choice(["uniform", "buffer", "push_constant"]),
      };
    },
  ),
];

const HLSL: Flag[] = [
  valued("-HV", "2018|2021|202x", "Use DXC's dialect, at this language version.", (s, args) => {
    s.options.hlslVersion = args.choice(["2018", "2021", "202x"]);
  }),
  option(
    "--hlsl-enable-16bit-types -enable-16bit-types",
    { enable16BitTypes: true },
    "`half` and the minimum-precision types have 16 bits.",
  ),
  option("--hlsl-dx9-compatible", { dx9: true }, "Read samplers and semantics as Direct3D 9 does."),
  option(
    "--hlsl-dx-position-w",
    { dxPositionW: true },
    "Give `SV_Position.w` Direct3D's meaning in a fragment shader.",
  ),
  option(
    "--flatten-uniform-arrays --flatten-uniform-array --fua",
    { flattenUniformArrays: true },
    "Split arrays of textures and samplers into single ones.",
  ),
  option(
    "-fhlsl_functionality1",
    { hlslFunctionality1: true },
    "Decorate semantics and counters, with SPV_GOOGLE_hlsl_functionality1.",
  ),
  option("-fvk-use-dx-layout", { bufferLayout: "dx" }, "Lay out buffers as Direct3D does."),
  option("-fvk-use-gl-layout", { bufferLayout: "gl" }, "Lay out buffers by std140 and std430."),
  option(
    "-fvk-use-scalar-layout",
    { bufferLayout: "scalar" },
    "Lay out buffers by scalar alignment.",
  ),
  option(
    "-fspv-use-legacy-buffer-matrix-order",
    { legacyMatrixOrder: true },
    "Matrices in byte-address buffers are row-major.",
  ),
  option("-Zpr", { matrixPacking: "row" }, "Matrices are row-major by default."),
  option("-Zpc", { matrixPacking: "column" }, "Matrices are column-major by default."),
  option("-Gis", { ieeeStrict: true }, "Keep floating-point operations as written."),
];

const MESSAGES: Flag[] = [
  valued(
    "--diagnostics",
    "plain|pretty|json",
    "One line each, code frames, or JSON. The default is `pretty` on a terminal.",
    (s, args) => {
      s.diagnostics = args.choice(DIAGNOSTIC_STYLES);
    },
  ),
  setting("--error-column", { errorColumn: true }, "Print the column after the line."),
  setting("--absolute-path", { absolutePaths: true }, "Print files by their absolute paths."),
  option("-w --suppress-warnings", { suppressWarnings: true }, "Print no warnings."),
  setting("-s", { silent: true }, "Print no errors or warnings; the exit status still tells."),
  setting("--quiet", { quiet: true }, "Do not print the names of the files."),
  setting(
    "-C --enhanced-msgs",
    {},
    "Always in effect: errors after the first are reported, and types are spelled as in the source.",
  ),
];

const OTHER: Flag[] = [
  setting("-c", { print: "limits" }, "Print the default resource limits, as a `.conf` file."),
  setting(
    "-t",
    {},
    "In glslang, use threads. Here the result is the same without; `xshade build` uses threads.",
  ),
  setting(
    "-m",
    { repeatForLeaks: true },
    "Compile 100 times, and print the memory in use before and after.",
  ),
  setting("-v --version", { print: "version" }, "Print the version."),
  setting(
    "-dumpversion -dumpfullversion",
    { print: "bare-version" },
    "Print the version of glslang that xshade matches.",
  ),
  setting("-h --help", { print: "help" }, "Print this list."),
];

export const FLAGS: readonly FlagGroup<Settings>[] = [
  { title: "Input", flags: INPUT },
  { title: "Target", flags: TARGET },
  { title: "Output", flags: OUTPUT },
  { title: "Code generation", flags: CODE },
  { title: "GLSL", flags: GLSL },
  { title: "HLSL", flags: HLSL },
  { title: "Linking", flags: LINKING },
  { title: "Reflection", flags: REFLECTION },
  { title: "Messages", flags: MESSAGES },
  { title: "Other", flags: OTHER },
];
