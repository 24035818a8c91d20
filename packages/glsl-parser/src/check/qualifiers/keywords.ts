/** What each qualifier keyword means, and where it exists. */
import { Flag, Memory, type Qualifier, type Stage, type Storage } from "@x/intermediate";
import type { Extension } from "../../extensions.js";
import type { QualifierKeyword } from "../../syntax/index.js";
import { NEVER, type Availability } from "../availability.js";

/** In the order that versions before GLSL 420 and ESSL 310 demand. */
export const GROUPS = [
  "precise",
  "invariant",
  "interpolation",
  "auxiliary",
  "storage",
  "precision",
] as const;

export interface KeywordRow extends Availability {
  /** A declaration takes one keyword of each group; those without a group combine freely. */
  readonly group?: (typeof GROUPS)[number];
  readonly storage?: Storage;
  readonly flag?: number;
  readonly memory?: number;
  readonly globalOnly?: true;
}

export const INTERPOLATION =
  Flag.smooth | Flag.flat | Flag.noperspective | Flag.explicitInterpolation;
export const PER_VERTEX = Flag.perVertexNV | Flag.perVertexEXT;
export const AUXILIARY = Flag.centroid | Flag.patch | Flag.sample | PER_VERTEX;

const RAY_NV: readonly Extension[] = ["GL_NV_ray_tracing"];
const RAY_EXT: readonly Extension[] = ["GL_EXT_ray_tracing"];
/** GL_EXT_ray_query brings these words, and shaders use them in the pipeline of either extension. */
const RAY_ANY = [...RAY_EXT, ...RAY_NV];
const TRACING: readonly Stage[] = ["ray-generation", "closest-hit", "miss"];
const TRACED: readonly Stage[] = ["closest-hit", "any-hit", "miss"];
const HIT: readonly Stage[] = ["intersection", "closest-hit", "any-hit"];
const CALLING: readonly Stage[] = ["ray-generation", "closest-hit", "miss", "callable"];

function global(
  storage: Storage,
  stages?: readonly Stage[],
  extensions?: readonly Extension[],
): KeywordRow {
  return { group: "storage", storage, globalOnly: true, stages, extensions };
}

function interpolation(flag: number, needs: Availability): KeywordRow {
  return { group: "interpolation", flag, globalOnly: true, ...needs };
}

function auxiliary(flag: number, needs: Availability): KeywordRow {
  return { group: "auxiliary", flag, globalOnly: true, ...needs };
}

function mesh(flag: number, extension: Extension, ...stages: Stage[]): KeywordRow {
  return { flag, globalOnly: true, extensions: [extension], stages };
}

function scoped(memory: number): KeywordRow {
  return { memory, extensions: ["GL_KHR_memory_scope_semantics"] };
}

const PRECISION: KeywordRow = {
  group: "precision",
  desktop: 130,
  es: 100,
  extensions: ["GL_NV_desktop_lowp_mediump"],
};
const LEGACY: Availability = { desktopEnd: 420, esEnd: 300 };

export const KEYWORDS: Readonly<Record<QualifierKeyword, KeywordRow>> = {
  const: { group: "storage", storage: "const" },
  in: { group: "storage", storage: "in" },
  out: { group: "storage", storage: "out" },
  inout: { group: "storage", storage: "inout" },
  uniform: global("uniform"),
  buffer: global("buffer"),
  attribute: { ...global("input", ["vertex"]), ...LEGACY },
  varying: { ...global("input"), ...LEGACY },
  shared: {
    ...global("shared", ["compute", "task", "mesh"], ["GL_ARB_compute_shader"]),
    desktop: 430,
    es: 310,
  },
  resourceheap: global("resourceHeap", undefined, ["GL_EXT_structured_descriptor_heap"]),
  samplerheap: global("samplerHeap", undefined, ["GL_EXT_structured_descriptor_heap"]),
  tileImageEXT: global("tileImage", ["fragment"], ["GL_EXT_shader_tile_image"]),
  taskPayloadSharedEXT: global("taskPayloadShared", ["task", "mesh"], ["GL_EXT_mesh_shader"]),
  rayPayloadNV: global("rayPayload", [...TRACING, "any-hit"], RAY_NV),
  rayPayloadEXT: global("rayPayload", [...TRACING, "any-hit"], RAY_ANY),
  rayPayloadInNV: global("rayPayloadIn", TRACED, RAY_NV),
  rayPayloadInEXT: global("rayPayloadIn", TRACED, RAY_ANY),
  callableDataNV: global("callableData", CALLING, RAY_NV),
  callableDataEXT: global("callableData", CALLING, RAY_ANY),
  callableDataInNV: global("callableDataIn", ["callable"], RAY_NV),
  callableDataInEXT: global("callableDataIn", ["callable"], RAY_ANY),
  hitAttributeNV: global("hitAttribute", HIT, RAY_NV),
  hitAttributeEXT: global("hitAttribute", HIT, RAY_ANY),
  hitObjectAttributeNV: global("hitObjectAttributeNV", TRACING, [
    "GL_NV_shader_invocation_reorder",
  ]),
  hitObjectAttributeEXT: global("hitObjectAttributeEXT", TRACING, [
    "GL_EXT_shader_invocation_reorder",
  ]),

  smooth: interpolation(Flag.smooth, { desktop: 130, es: 300 }),
  flat: interpolation(Flag.flat, { desktop: 130, es: 300 }),
  noperspective: interpolation(Flag.noperspective, {
    desktop: 130,
    extensions: ["GL_NV_shader_noperspective_interpolation"],
    desktopFloor: NEVER,
  }),
  __explicitInterpAMD: interpolation(Flag.explicitInterpolation, {
    extensions: ["GL_AMD_shader_explicit_vertex_parameter"],
  }),
  pervertexNV: auxiliary(Flag.perVertexNV, { extensions: ["GL_NV_fragment_shader_barycentric"] }),
  pervertexEXT: auxiliary(Flag.perVertexEXT, {
    extensions: ["GL_EXT_fragment_shader_barycentric"],
  }),
  centroid: auxiliary(Flag.centroid, { desktop: 120, es: 300 }),
  patch: auxiliary(Flag.patch, { stages: ["tessellation-control", "tessellation-evaluation"] }),
  sample: auxiliary(Flag.sample, {}),
  perprimitiveNV: mesh(Flag.perPrimitive, "GL_NV_mesh_shader", "mesh", "fragment"),
  perprimitiveEXT: mesh(Flag.perPrimitive, "GL_EXT_mesh_shader", "mesh", "fragment"),
  perviewNV: mesh(Flag.perView, "GL_NV_mesh_shader", "mesh"),
  taskNV: mesh(Flag.perTask, "GL_NV_mesh_shader", "task", "mesh"),

  coherent: { memory: Memory.coherent },
  devicecoherent: scoped(Memory.deviceCoherent),
  queuefamilycoherent: scoped(Memory.queueFamilyCoherent),
  workgroupcoherent: scoped(Memory.workgroupCoherent),
  subgroupcoherent: scoped(Memory.subgroupCoherent),
  shadercallcoherent: { memory: Memory.shaderCallCoherent, extensions: RAY_EXT },
  nonprivate: scoped(Memory.nonPrivate),
  volatile: { memory: Memory.volatile },
  nontemporal: { memory: Memory.nonTemporal, extensions: ["GL_EXT_nontemporal_keyword"] },
  restrict: { memory: Memory.restrict },
  readonly: { memory: Memory.readonly },
  writeonly: { memory: Memory.writeonly },

  lowp: PRECISION,
  mediump: PRECISION,
  highp: PRECISION,
  invariant: { group: "invariant", flag: Flag.invariant, globalOnly: true, desktop: 120, es: 100 },
  precise: {
    group: "precise",
    flag: Flag.precise,
    desktop: 400,
    es: 320,
    extensions: [
      "GL_ARB_gpu_shader5",
      "GL_NV_gpu_shader5",
      "GL_EXT_gpu_shader5",
      "GL_OES_gpu_shader5",
    ],
  },
  nonuniformEXT: { flag: Flag.nonUniform, extensions: ["GL_EXT_nonuniform_qualifier"] },
  spirv_by_reference: { flag: Flag.spirvByReference, extensions: ["GL_EXT_spirv_intrinsics"] },
  spirv_literal: { flag: Flag.spirvLiteral, extensions: ["GL_EXT_spirv_intrinsics"] },
};

function findWord(test: (row: KeywordRow) => unknown): string | undefined {
  return Object.entries(KEYWORDS).find(([, row]) => test(row))?.[0];
}

/** The keyword of one of these flags. */
export function flagWord(flags: number): string | undefined {
  return flags ? findWord((row) => (row.flag ?? 0) & flags) : undefined;
}

export function memoryWord(memory: number): string | undefined {
  return memory ? findWord((row) => (row.memory ?? 0) & memory) : undefined;
}

export function storageWord(storage: Storage): string | undefined {
  if (storage === "temporary" || storage === "global") return undefined;
  if (storage === "input") return "in";
  if (storage === "output") return "out";
  return storage in KEYWORDS ? storage : (findWord((row) => row.storage === storage) ?? storage);
}

/** The first keyword behind a qualifier, apart from `precise` and precisions. */
export function firstQualifierWord({ storage, flags, memory }: Qualifier): string | undefined {
  return storageWord(storage) ?? flagWord(flags & ~Flag.precise) ?? memoryWord(memory);
}
