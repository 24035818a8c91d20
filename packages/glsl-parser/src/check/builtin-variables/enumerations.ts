/** The built-in constants that extensions define for the arguments of their functions and types. */
import type { Scalar } from "@x/intermediate";
import type { Availability } from "../../availability.js";
import { byExtension } from "./rows.js";

/** The names are `pattern` with each key in place of its "*". */
type Enumeration = readonly [
  pattern: string,
  type: string,
  availability: Availability,
  values: Readonly<Record<string, Scalar>>,
];

export function enumerations(): Enumeration[] {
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
