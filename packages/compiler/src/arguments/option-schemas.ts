/** What each option may be. options.ts and the stages' own types say what each means. */
import { DEFAULT_RESOURCE_LIMITS, STAGES, TARGETS } from "@x/intermediate";
import { RESOURCE_CLASSES } from "@x/linker";
import type { CompileOptions } from "../options.js";
import {
  BOOLEAN,
  COUNT,
  either,
  fields,
  FUNCTION,
  listOf,
  mapOf,
  recordOf,
  STRING,
  words,
  type Schema,
} from "./schema.js";

function sameFor(names: readonly string[], schema: Schema): Schema {
  return fields({}, Object.fromEntries(names.map((name) => [name, schema])));
}

/** A function, so that importing the compiler builds nothing. */
export function optionSchemas(): Record<keyof CompileOptions, Schema> {
  const stage = words(...STAGES);
  const version = either(COUNT, {
    type: "string",
    pattern: "^\\d{3} ?[a-z]*$",
    title: 'a version such as "310es"',
  });
  const descriptor = { set: COUNT, binding: COUNT };
  const target = fields(
    {
      api: words("vulkan", "opengl", "none"),
      apiVersion: COUNT,
      spirvVersion: COUNT,
      semanticsVersion: COUNT,
    },
    { relaxed: BOOLEAN },
  );
  const defines = recordOf(either(STRING, { type: "number" }, { type: "null" }));
  const environmentName = words("webgl", "three", "shadertoy", "gl-transitions");
  const stageText = either(STRING, sameFor(STAGES, STRING));
  const surroundings = { prelude: stageText, epilogue: stageText, version };
  const environment = fields(
    {},
    {
      ...surroundings,
      extends: environmentName,
      webgl: BOOLEAN,
      stage,
      defines,
      checkDefines: defines,
      chunks: recordOf(STRING),
      open: BOOLEAN,
      unrollsLoops: BOOLEAN,
      variants: listOf(fields({}, surroundings)),
    },
  );
  return {
    // The source
    file: STRING,
    stage,
    language: words("glsl", "hlsl"),
    target: either(words(...Object.keys(TARGETS)), target),
    entryPoint: STRING,
    sourceEntryPoint: STRING,
    defines,
    preamble: STRING,
    include: FUNCTION,
    limits: sameFor(Object.keys(DEFAULT_RESOURCE_LIMITS), { type: "integer" }),
    relaxedErrors: BOOLEAN,
    declarations: BOOLEAN,
    hlslOffsets: BOOLEAN,
    invertY: BOOLEAN,
    autoSampledTextures: BOOLEAN,
    noLink: BOOLEAN,

    // GLSL
    version,
    defaultVersion: version,
    defaultUniformBlock: fields({ name: STRING, ...descriptor }),
    atomicCounterBlock: fields({ name: STRING, set: COUNT }),
    blockStorage: recordOf(words("uniform", "buffer", "push_constant")),
    relaxSetBindingLimits: BOOLEAN,
    webgl: BOOLEAN,
    environment: either(environmentName, environment),
    relaxedVulkan: BOOLEAN,

    // HLSL
    hlslVersion: words("2018", "2021", "202x"),
    shaderModel: { type: "string", pattern: "^\\d\\.\\d+$", title: 'a version such as "6.6"' },
    registerBindings: mapOf(fields(descriptor)),
    bufferLayout: words("dx", "gl", "scalar"),
    matrixPacking: words("row", "column"),
    registerShifts: listOf(
      fields({ type: words("b", "t", "s", "u"), shift: { type: "integer" } }, { space: COUNT }),
    ),
    registerMap: listOf(fields({ register: STRING, space: COUNT, ...descriptor })),
    autoBindingSpace: COUNT,
    globalsBinding: fields(descriptor),
    resourceHeapBinding: fields(descriptor),
    samplerHeapBinding: fields(descriptor),
    counterHeapBinding: fields(descriptor),
    stageIoOrder: words("decl", "alpha"),
    allowedExtensions: listOf(STRING),
    library: BOOLEAN,
    legacyMacroExpansion: BOOLEAN,
    userTypes: BOOLEAN,
    enable16BitTypes: BOOLEAN,
    dx9: BOOLEAN,
    dxPositionW: BOOLEAN,
    flattenUniformArrays: BOOLEAN,
    hlslFunctionality1: BOOLEAN,
    legacyMatrixOrder: BOOLEAN,
    ieeeStrict: BOOLEAN,
    strict: BOOLEAN,
    autoShiftBindings: BOOLEAN,
    bindingPerElement: BOOLEAN,
    nonzeroBaseInstance: BOOLEAN,
    nonzeroBaseVertex: BOOLEAN,
    finiteMath: BOOLEAN,
    backwardCompatible: BOOLEAN,
    vulkanMemoryModel: BOOLEAN,
    maximalReconvergence: BOOLEAN,

    // Linking
    bindingShifts: listOf(
      fields({ resource: words(...RESOURCE_CLASSES), base: COUNT }, { stage, set: COUNT }),
    ),
    defaultSet: either(COUNT, sameFor(STAGES, COUNT)),
    uniformLocationBase: COUNT,
    uniformLocations: mapOf(COUNT),
    inspect: FUNCTION,
    autoMapLocations: BOOLEAN,
    autoMapBindings: BOOLEAN,
    hlslRegisterClasses: BOOLEAN,
    bindingsPerResourceType: BOOLEAN,
    keepUncalled: BOOLEAN,
    exports: listOf(STRING),
    validateInterfaces: BOOLEAN,
    optimizeInterfaces: BOOLEAN,
    ignorePrecision: BOOLEAN,
    inPlace: BOOLEAN,

    // The output
    optimize: words("none", "legalize", "performance", "size"),
    convertClipSpace: words("none", "depth", "y", "both"),
    points: words("pixels", "quads"),
    deviceLimits: { instanceOf: "Object" },
    debug: words("lines"),
    nonSemantic: words("info", "source"),
    warnings: recordOf(words("off", "warning", "error")),
    forWebGpu: BOOLEAN,
    preserveBindings: BOOLEAN,
    preserveInterface: BOOLEAN,
    stripNames: BOOLEAN,
    nanClamp: BOOLEAN,
    noStorageFormat: BOOLEAN,
    discardIsTerminate: BOOLEAN,
    suppressWarnings: BOOLEAN,
    warningsAsErrors: BOOLEAN,
  };
}
