/** A row for each qualifier keyword: what it means, and where it exists. Lexer and checker read it. */
import { Flag, Memory, type Stage, type Storage } from "@x/intermediate";
import { NEVER, type Availability } from "./availability.js";
import type { Extension } from "./extensions.js";
import type { KeywordRow } from "./lexical/keyword-table.js";

/** In the order that versions before GLSL 420 and ESSL 310 demand. */
export const GROUPS = [
  "precise",
  "invariant",
  "interpolation",
  "auxiliary",
  "storage",
  "precision",
] as const;

export interface QualifierRow extends Availability {
  /** A declaration takes one keyword of each group; those without a group combine freely. */
  readonly group?: (typeof GROUPS)[number];
  readonly storage?: Storage;
  readonly flag?: number;
  readonly memory?: number;
  readonly globalOnly?: true;
  /** A memory qualifier that the members of any block may have. */
  readonly anyMember?: true;
  /** Where the word is a keyword, and no name. By default, that is where it can be used. */
  readonly word?: KeywordRow;
}

const ALWAYS: KeywordRow = { desktop: 110, es: 100 };
const MEMORY_WORD: KeywordRow = {
  desktop: 420,
  es: 310,
  esReserved: 300,
  extensions: ["GL_ARB_shader_image_load_store", "GL_ARB_shader_storage_buffer_object"],
};

const RAY_NV: readonly Extension[] = ["GL_NV_ray_tracing"];
const RAY_EXT: readonly Extension[] = ["GL_EXT_ray_tracing"];
const TRACING: readonly Stage[] = ["ray-generation", "closest-hit", "miss"];
const TRACED: readonly Stage[] = ["closest-hit", "any-hit", "miss"];
const HIT: readonly Stage[] = ["intersection", "closest-hit", "any-hit"];
const CALLING: readonly Stage[] = ["ray-generation", "closest-hit", "miss", "callable"];

function global(
  storage: Storage,
  stages?: readonly Stage[],
  extensions?: readonly Extension[],
): QualifierRow {
  return { group: "storage", storage, globalOnly: true, stages, extensions };
}

/** GL_EXT_ray_query brings these words, and shaders use them in the pipeline of either extension. */
function rayData(storage: Storage, stages: readonly Stage[]): QualifierRow {
  const word: KeywordRow = { extensions: [...RAY_EXT, "GL_EXT_ray_query"] };
  return { ...global(storage, stages, [...RAY_EXT, ...RAY_NV]), word };
}

function interpolation(flag: number, needs: Availability): QualifierRow {
  return { group: "interpolation", flag, globalOnly: true, ...needs };
}

function auxiliary(flag: number, needs: Availability): QualifierRow {
  return { group: "auxiliary", flag, globalOnly: true, ...needs };
}

function mesh(flag: number, extension: Extension, ...stages: Stage[]): QualifierRow {
  return { flag, globalOnly: true, extensions: [extension], stages };
}

function scoped(memory: number): QualifierRow {
  return { memory, extensions: ["GL_KHR_memory_scope_semantics"], word: MEMORY_WORD };
}

const PRECISION: QualifierRow = {
  group: "precision",
  desktop: 130,
  es: 100,
  extensions: ["GL_NV_desktop_lowp_mediump"],
  word: { desktop: 130, es: 100 },
};
const PRECISE: KeywordRow = {
  desktop: 400,
  es: 320,
  extensions: [
    "GL_ARB_gpu_shader5",
    "GL_NV_gpu_shader5",
    "GL_EXT_gpu_shader5",
    "GL_OES_gpu_shader5",
  ],
};
const LEGACY: Availability = { desktopEnd: 420, esEnd: 300 };

const ROWS = {
  const: { group: "storage", storage: "const", word: ALWAYS },
  in: { group: "storage", storage: "in", word: ALWAYS },
  out: { group: "storage", storage: "out", word: ALWAYS },
  inout: { group: "storage", storage: "inout", word: ALWAYS },
  uniform: { ...global("uniform"), word: ALWAYS },
  buffer: {
    ...global("buffer"),
    word: { desktop: 430, es: 310, extensions: ["GL_ARB_shader_storage_buffer_object"] },
  },
  attribute: {
    ...global("input", ["vertex"]),
    ...LEGACY,
    word: { ...ALWAYS, esEnd: 300, esReserved: 300 },
  },
  varying: { ...global("input"), ...LEGACY, word: { ...ALWAYS, esEnd: 300, esReserved: 300 } },
  shared: {
    ...global("shared", ["compute", "task", "mesh"], ["GL_ARB_compute_shader"]),
    desktop: 430,
    es: 310,
    word: { desktop: 140, es: 300 },
  },
  resourceheap: global("resourceHeap", undefined, ["GL_EXT_structured_descriptor_heap"]),
  samplerheap: global("samplerHeap", undefined, ["GL_EXT_structured_descriptor_heap"]),
  tileImageEXT: global("tileImage", ["fragment"], ["GL_EXT_shader_tile_image"]),
  taskPayloadSharedEXT: global("taskPayloadShared", ["task", "mesh"], ["GL_EXT_mesh_shader"]),
  rayPayloadNV: global("rayPayload", [...TRACING, "any-hit"], RAY_NV),
  rayPayloadEXT: rayData("rayPayload", [...TRACING, "any-hit"]),
  rayPayloadInNV: global("rayPayloadIn", TRACED, RAY_NV),
  rayPayloadInEXT: rayData("rayPayloadIn", TRACED),
  callableDataNV: global("callableData", CALLING, RAY_NV),
  callableDataEXT: rayData("callableData", CALLING),
  callableDataInNV: global("callableDataIn", ["callable"], RAY_NV),
  callableDataInEXT: rayData("callableDataIn", ["callable"]),
  hitAttributeNV: global("hitAttribute", HIT, RAY_NV),
  hitAttributeEXT: rayData("hitAttribute", HIT),
  hitObjectAttributeNV: global("hitObjectAttributeNV", TRACING, [
    "GL_NV_shader_invocation_reorder",
  ]),
  hitObjectAttributeEXT: global("hitObjectAttributeEXT", TRACING, [
    "GL_EXT_shader_invocation_reorder",
  ]),

  smooth: interpolation(Flag.smooth, { desktop: 130, es: 300 }),
  flat: {
    ...interpolation(Flag.flat, { desktop: 130, es: 300 }),
    word: { desktop: 130, es: 300, esReserved: 100 },
  },
  noperspective: {
    ...interpolation(Flag.noperspective, {
      desktop: 130,
      extensions: ["GL_NV_shader_noperspective_interpolation"],
      desktopFloor: NEVER,
    }),
    word: {
      desktop: 130,
      esReserved: 300,
      extensions: ["GL_NV_shader_noperspective_interpolation"],
    },
  },
  __explicitInterpAMD: interpolation(Flag.explicitInterpolation, {
    extensions: ["GL_AMD_shader_explicit_vertex_parameter"],
  }),
  pervertexNV: {
    ...auxiliary(Flag.perVertexNV, { extensions: ["GL_NV_fragment_shader_barycentric"] }),
    word: { desktop: 450, extensions: ["GL_NV_fragment_shader_barycentric"] },
  },
  pervertexEXT: {
    ...auxiliary(Flag.perVertexEXT, {
      extensions: ["GL_EXT_fragment_shader_barycentric"],
    }),
    word: { desktop: 450, extensions: ["GL_EXT_fragment_shader_barycentric"] },
  },
  centroid: auxiliary(Flag.centroid, { desktop: 120, es: 300 }),
  patch: {
    ...auxiliary(Flag.patch, { stages: ["tessellation-control", "tessellation-evaluation"] }),
    word: {
      desktop: 400,
      es: 320,
      esReserved: 300,
      extensions: [
        "GL_ARB_tessellation_shader",
        "GL_EXT_tessellation_shader",
        "GL_OES_tessellation_shader",
      ],
    },
  },
  sample: {
    ...auxiliary(Flag.sample, {}),
    word: {
      desktop: 400,
      es: 320,
      esReserved: 300,
      extensions: [
        "GL_ARB_gpu_shader5",
        "GL_OES_shader_multisample_interpolation",
        "GL_NV_gpu_shader5",
      ],
    },
  },
  perprimitiveNV: mesh(Flag.perPrimitive, "GL_NV_mesh_shader", "mesh", "fragment"),
  perprimitiveEXT: mesh(Flag.perPrimitive, "GL_EXT_mesh_shader", "mesh", "fragment"),
  perviewNV: mesh(Flag.perView, "GL_NV_mesh_shader", "mesh"),
  taskNV: mesh(Flag.perTask, "GL_NV_mesh_shader", "task", "mesh"),

  coherent: { memory: Memory.coherent, word: MEMORY_WORD },
  devicecoherent: scoped(Memory.deviceCoherent),
  queuefamilycoherent: scoped(Memory.queueFamilyCoherent),
  workgroupcoherent: scoped(Memory.workgroupCoherent),
  subgroupcoherent: scoped(Memory.subgroupCoherent),
  shadercallcoherent: { memory: Memory.shaderCallCoherent, extensions: RAY_EXT, word: MEMORY_WORD },
  nonprivate: scoped(Memory.nonPrivate),
  volatile: {
    memory: Memory.volatile,
    word: { ...MEMORY_WORD, desktopReserved: 110, esReserved: 100 },
  },
  nontemporal: {
    memory: Memory.nonTemporal,
    anyMember: true,
    extensions: ["GL_EXT_nontemporal_keyword"],
  },
  restrict: { memory: Memory.restrict, word: MEMORY_WORD },
  readonly: { memory: Memory.readonly, word: MEMORY_WORD },
  writeonly: { memory: Memory.writeonly, word: MEMORY_WORD },

  lowp: PRECISION,
  mediump: PRECISION,
  highp: PRECISION,
  invariant: { group: "invariant", flag: Flag.invariant, globalOnly: true, desktop: 120, es: 100 },
  precise: {
    group: "precise",
    flag: Flag.precise,
    ...PRECISE,
    word: { ...PRECISE, esReserved: 310 },
  },
  nonuniformEXT: { flag: Flag.nonUniform, extensions: ["GL_EXT_nonuniform_qualifier"] },
  spirv_by_reference: { flag: Flag.spirvByReference, extensions: ["GL_EXT_spirv_intrinsics"] },
  spirv_literal: { flag: Flag.spirvLiteral, extensions: ["GL_EXT_spirv_intrinsics"] },
} satisfies Record<string, QualifierRow>;

export type QualifierKeyword = keyof typeof ROWS;

export const QUALIFIERS: Readonly<Record<QualifierKeyword, QualifierRow>> = ROWS;
