/** The built-in constants: implementation limits, and the enumerations of extensions. */
import type { ResourceLimits, Scalar } from "@x/intermediate/internal";
import { NEVER, type Availability } from "../availability.js";
import { byExtension } from "./rows.js";

export interface ConstantRow {
  /** As in the row of a variable. */
  readonly declaration: string;
  readonly values: (limits: ResourceLimits) => Scalar[];
  readonly availability: Availability;
}

type Limit = keyof ResourceLimits;
type Rows = Map<string, ConstantRow>;

function addLimits(rows: Rows): void {
  const add = (declaration: string, availability: Availability, names: Limit[]): void => {
    for (const name of names) {
      rows.set(`gl_${name}`, { declaration, availability, values: (limits) => [limits[name]] });
    }
  };
  const addSize = (
    name: string,
    availability: Availability,
    axisLimit: (axis: "X" | "Y" | "Z") => Limit,
  ): void => {
    const values = (limits: ResourceLimits): Scalar[] =>
      (["X", "Y", "Z"] as const).map((axis) => limits[axisLimit(axis)]);
    rows.set(name, { declaration: "const ivec3", availability, values });
  };
  const int = "const int";
  const mediump = "const mediump int";
  const compute: Availability = {
    desktop: 420,
    es: 310,
    extensions: ["GL_ARB_compute_shader"],
    esFloor: NEVER,
  };
  const mesh: Availability = { desktop: 450, es: 320 };

  add(mediump, {}, [
    "MaxVertexAttribs",
    "MaxVertexTextureImageUnits",
    "MaxCombinedTextureImageUnits",
    "MaxTextureImageUnits",
    "MaxDrawBuffers",
  ]);
  add(mediump, { desktop: 410, es: 100 }, ["MaxVertexUniformVectors", "MaxFragmentUniformVectors"]);
  add(mediump, { desktop: 410, es: 100, esEnd: 300 }, ["MaxVaryingVectors"]);
  add(mediump, { es: 300 }, ["MaxVertexOutputVectors", "MaxFragmentInputVectors"]);
  add(mediump, byExtension("GL_EXT_blend_func_extended", NEVER, 100), [
    "MaxDualSourceDrawBuffersEXT",
  ]);
  add(
    "const mediump! int",
    {
      desktop: 420,
      es: 300,
      extensions: ["GL_ARB_shading_language_420pack"],
      desktopFloor: 130,
      esFloor: NEVER,
    },
    ["MinProgramTexelOffset", "MaxProgramTexelOffset"],
  );
  add(int, { desktop: 110, desktopEnd: 140 }, [
    "MaxLights",
    "MaxClipPlanes",
    "MaxTextureUnits",
    "MaxTextureCoords",
  ]);
  add(int, { desktop: 110 }, ["MaxVertexUniformComponents", "MaxFragmentUniformComponents"]);
  add(int, { desktop: 110, desktopEnd: 420 }, ["MaxVaryingFloats"]);
  add(int, { desktop: 130 }, [
    "MaxClipDistances",
    "MaxVaryingComponents",
    "MaxCombinedImageUnitsAndFragmentOutputs",
    "MaxImageSamples",
  ]);
  add(int, { desktop: 130, es: 310 }, [
    "MaxImageUnits",
    "MaxCombinedShaderOutputResources",
    "MaxVertexImageUniforms",
    "MaxGeometryImageUniforms",
    "MaxFragmentImageUniforms",
    "MaxCombinedImageUniforms",
  ]);
  add(int, { desktop: 130, es: 320 }, [
    "MaxTessControlImageUniforms",
    "MaxTessEvaluationImageUniforms",
  ]);
  add(int, { desktop: 150 }, [
    "MaxVertexOutputComponents",
    "MaxFragmentInputComponents",
    "MaxGeometryVaryingComponents",
  ]);
  add(int, { desktop: 150, es: 310 }, [
    "MaxGeometryInputComponents",
    "MaxGeometryOutputComponents",
    "MaxGeometryTextureImageUnits",
    "MaxGeometryOutputVertices",
    "MaxGeometryTotalOutputComponents",
    "MaxGeometryUniformComponents",
    "MaxTessControlTotalOutputComponents",
    "MaxTessPatchComponents",
    "MaxPatchVertices",
    "MaxTessGenLevel",
  ]);
  for (const stage of ["TessControl", "TessEvaluation"] as const) {
    add(int, { desktop: 150, es: 310 }, [
      `Max${stage}InputComponents`,
      `Max${stage}OutputComponents`,
      `Max${stage}TextureImageUnits`,
      `Max${stage}UniformComponents`,
    ]);
  }
  const counters: Availability = {
    desktop: 420,
    es: 310,
    extensions: ["GL_ARB_shader_atomic_counters"],
    esFloor: NEVER,
  };
  add(int, counters, ["MaxAtomicCounterBindings", "MaxAtomicCounterBufferSize"]);
  for (const stage of [
    "Vertex",
    "TessControl",
    "TessEvaluation",
    "Geometry",
    "Fragment",
    "Compute",
    "Combined",
  ] as const) {
    const availability = stage.startsWith("Tess") ? { ...counters, es: 320 } : counters;
    add(int, availability, [`Max${stage}AtomicCounters`, `Max${stage}AtomicCounterBuffers`]);
  }
  add(int, compute, [
    "MaxComputeUniformComponents",
    "MaxComputeTextureImageUnits",
    "MaxComputeImageUniforms",
  ]);
  addSize("gl_MaxComputeWorkGroupCount", compute, (axis) => `MaxComputeWorkGroupCount${axis}`);
  addSize("gl_MaxComputeWorkGroupSize", compute, (axis) => `MaxComputeWorkGroupSize${axis}`);
  add(
    int,
    { desktop: 410, extensions: ["GL_ARB_viewport_array"], desktopFloor: 150, esFloor: NEVER },
    ["MaxViewports"],
  );
  add(int, { desktop: 440, extensions: ["GL_ARB_enhanced_layouts"], esFloor: NEVER }, [
    "MaxTransformFeedbackBuffers",
    "MaxTransformFeedbackInterleavedComponents",
  ]);
  add(int, { desktop: 450 }, ["MaxCullDistances", "MaxCombinedClipAndCullDistances"]);
  add(int, { desktop: 450, es: 310 }, ["MaxSamples"]);
  add(int, mesh, ["MaxMeshOutputVerticesNV", "MaxMeshOutputPrimitivesNV", "MaxMeshViewCountNV"]);
  addSize("gl_MaxMeshWorkGroupSizeNV", mesh, (axis) => `MaxMeshWorkGroupSize${axis}_NV`);
  addSize("gl_MaxTaskWorkGroupSizeNV", mesh, (axis) => `MaxTaskWorkGroupSize${axis}_NV`);
}

/** The names are `pattern` with each key in place of its "*". */
type Enumeration = readonly [
  pattern: string,
  type: string,
  availability: Availability,
  values: Readonly<Record<string, Scalar>>,
];

function enumerations(): Enumeration[] {
  const scopes: Availability = { desktop: 420, es: 310 };
  const semantics = byExtension("GL_KHR_memory_scope_semantics", 420, 310);
  const cooperative: Availability = { desktop: 450 };
  const rays: Availability = { desktop: 460 };
  const rayFlags = {
    None: 0,
    Opaque: 1,
    NoOpaque: 2,
    TerminateOnFirstHit: 4,
    SkipClosestHitShader: 8,
    CullBackFacingTriangles: 16,
    CullFrontFacingTriangles: 32,
    CullOpaque: 64,
    CullNoOpaque: 128,
  };
  const reductions = { Row: 1, Column: 2, RowAndColumn: 3, "2x2": 4 };
  return [
    [
      "Scope*",
      "int",
      scopes,
      { Device: 1, Workgroup: 2, Subgroup: 3, Invocation: 4, QueueFamily: 5, ShaderCallEXT: 6 },
    ],
    [
      "Semantics*",
      "int",
      semantics,
      {
        Relaxed: 0,
        Acquire: 2,
        Release: 4,
        AcquireRelease: 8,
        MakeAvailable: 0x2000,
        MakeVisible: 0x4000,
        Volatile: 0x8000,
      },
    ],
    [
      "StorageSemantics*",
      "int",
      semantics,
      { None: 0, Buffer: 0x40, Shared: 0x100, Image: 0x800, Output: 0x1000 },
    ],
    [
      "ShadingRateFlag*PixelsEXT",
      "highp! int",
      byExtension("GL_EXT_fragment_shading_rate", 450, 310),
      { "2Vertical": 1, "4Vertical": 2, "2Horizontal": 4, "4Horizontal": 8 },
    ],
    ["TensorOperands*ARM", "uint", scopes, { NonTemporal: 1, OutOfBoundsValue: 2 }],
    [
      "Matrix*",
      "int",
      cooperative,
      { UseA: 0, UseB: 1, UseAccumulator: 2, OperandsSaturatingAccumulation: 16 },
    ],
    [
      "CooperativeMatrixLayout*",
      "int",
      cooperative,
      {
        RowMajor: 0,
        ColumnMajor: 1,
        RowBlockedInterleavedARM: 4202,
        ColumnBlockedInterleavedARM: 4203,
      },
    ],
    [
      "CooperativeMatrixClampMode*NV",
      "int",
      cooperative,
      { Undefined: 0, Constant: 1, ClampToEdge: 2, Repeat: 3, MirrorRepeat: 4 },
    ],
    ["CooperativeMatrixReduce*NV", "int", cooperative, reductions],
    ["CooperativeMatrixReduce*EXT", "int", cooperative, reductions],
    [
      "CooperativeVectorMatrixLayout*NV",
      "int",
      cooperative,
      { RowMajor: 0, ColumnMajor: 1, InferencingOptimal: 2, TrainingOptimal: 3 },
    ],
    [
      "ComponentType*NV",
      "int",
      cooperative,
      {
        Float16: 0,
        Float32: 1,
        Float64: 2,
        SignedInt8: 3,
        SignedInt16: 4,
        SignedInt32: 5,
        SignedInt64: 6,
        UnsignedInt8: 7,
        UnsignedInt16: 8,
        UnsignedInt32: 9,
        UnsignedInt64: 10,
        SignedInt8Packed: 1000491000,
        UnsignedInt8Packed: 1000491001,
        FloatE4M3: 1000491002,
        FloatE5M2: 1000491003,
      },
    ],
    ["RayFlags*EXT", "uint", rays, rayFlags],
    ["RayFlags*NV", "uint", rays, { ...rayFlags, SkipBuiltinPrimitives: 256 }],
    [
      "RayFlagsSkip*EXT",
      "uint",
      byExtension("GL_EXT_ray_flags_primitive_culling", 460),
      { Triangles: 256, AABB: 512 },
    ],
    [
      "RayFlags*EXT",
      "uint",
      byExtension("GL_EXT_opacity_micromap", 460),
      { ForceOpacityMicromap2State: 1024 },
    ],
    [
      "*EXT",
      "bool",
      byExtension("GL_EXT_opacity_micromap_ray_query_mode", 460),
      { EnableOpacityMicromap: false },
    ],
    ["HitKind*FacingTriangleEXT", "uint", rays, { Front: 254, Back: 255 }],
    ["RayQueryCandidateIntersection*EXT", "uint", rays, { "": 0, Triangle: 0, AABB: 1 }],
    [
      "RayQueryCommittedIntersection*EXT",
      "uint",
      rays,
      { "": 1, None: 0, Triangle: 1, Generated: 2 },
    ],
    ["ClusterID*NV", "int", rays, { None: -1 }],
  ];
}

function createRows(): Rows {
  const rows: Rows = new Map();
  addLimits(rows);
  for (const [pattern, type, availability, values] of enumerations()) {
    for (const [key, value] of Object.entries(values)) {
      rows.set(`gl_${pattern.replace("*", key)}`, {
        declaration: `const ${type}`,
        availability,
        values: () => [value],
      });
    }
  }
  return rows;
}

let constants: Rows | undefined;

export function constantRows(): ReadonlyMap<string, ConstantRow> {
  return (constants ??= createRows());
}
