/** What each memory qualifier becomes. Scopes are in expressions/memory-access.ts. */
import { Memory } from "@x/intermediate";
import { Decoration, ImageOperands, MemoryAccess } from "@x/spirv/encoding";

interface MemoryRow {
  readonly decorations?: readonly number[];
  /** Its bit in the memory operands of a load or a store. */
  readonly access?: number;
  /** Its bit in the operands of a read or a write of an image. */
  readonly texel?: number;
  /** The first SPIR-V version that has that bit. */
  readonly texelVersion?: number;
  /** Whether the Vulkan memory model says it on each access, and the older one on the variable. */
  readonly byModel?: true;
}

const ROWS: Record<keyof typeof Memory, MemoryRow> = {
  coherent: { decorations: [Decoration.Coherent], byModel: true },
  deviceCoherent: {},
  queueFamilyCoherent: {},
  workgroupCoherent: {},
  subgroupCoherent: {},
  shaderCallCoherent: {},
  nonPrivate: {
    access: MemoryAccess.NonPrivatePointer,
    texel: ImageOperands.NonPrivateTexel,
    byModel: true,
  },
  volatile: {
    decorations: [Decoration.Coherent, Decoration.Volatile],
    access: MemoryAccess.Volatile,
    texel: ImageOperands.VolatileTexel,
    byModel: true,
  },
  nonTemporal: {
    byModel: true,
    access: MemoryAccess.Nontemporal,
    texel: ImageOperands.Nontemporal,
    texelVersion: 0x10600,
  },
  restrict: { decorations: [Decoration.Restrict] },
  readonly: { decorations: [Decoration.NonWritable] },
  writeonly: { decorations: [Decoration.NonReadable] },
};

const NO_ROWS: readonly MemoryRow[] = [];

/** `isModelsPlace` says whether this is where the memory model in use states its qualifiers. */
export function memoryRows(memory: number, isModelsPlace: boolean): readonly MemoryRow[] {
  if (memory === 0) return NO_ROWS;
  const names = Object.keys(ROWS) as (keyof typeof Memory)[];
  return names
    .filter((name) => memory & Memory[name] && (isModelsPlace || !ROWS[name].byModel))
    .map((name) => ROWS[name]);
}
