/** GL_EXT_descriptor_heap: resources are not variables, but parts of one of two untyped heaps. */
import type { Qualifier, StructType, Variable } from "@x/intermediate";
import { BuiltIn, Capability, Decoration, Op, StorageClass } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import {
  addCapability,
  addGlobal,
  addName,
  decorate,
  type Id,
  internType,
  SPIRV_1_4,
  type SpvType,
} from "../module/index.js";

export interface Heaps {
  /** By the heap's built-in. */
  readonly variables: Map<number, Id>;
  /** The type through which each variable of the source sees its heap. */
  readonly views: Map<Variable, SpvType>;
  /** By columns, then by rows. */
  readonly structs: readonly Map<StructType, SpvType>[];
  /** The size and alignment of a type that holds descriptors, which only the driver knows. */
  readonly extents: Map<SpvType, readonly [size: () => Id, alignment: () => Id]>;
  /** By the ids of a heap, an offset and a block: the heap moved by that offset there. */
  readonly shifted: Map<string, Id>;
  bytes: SpvType | null;
}

/** How a place in a heap is reached. */
export interface HeapAccess {
  readonly view: SpvType;
  /** In bytes, from the start of the heap; 0 for none. */
  readonly offset: Id;
  /** Of the variable or member that was last stepped into. */
  qualifier: Qualifier;
  /** Set once the indexes have reached a buffer's descriptor. The rest lead into the buffer. */
  buffer: { readonly depth: number; readonly block: SpvType; readonly memory: number } | null;
}

export function heapsOf(context: Context): Heaps {
  return (context.heaps ??= {
    variables: new Map(),
    views: new Map(),
    structs: [new Map(), new Map()],
    extents: new Map(),
    shifted: new Map(),
    bytes: null,
  });
}

export function isInHeap({ builtIn }: Qualifier): boolean {
  return builtIn === "ResourceHeapEXT" || builtIn === "SamplerHeapEXT";
}

export function typeUntypedPointer(context: Context, storageClass: number): SpvType {
  const type = internType(context, Op.TypeUntypedPointerKHR, [storageClass]);
  type.storageClass = storageClass;
  return type;
}

export function heapVariable(context: Context, { builtIn }: Qualifier): Id {
  const { variables } = heapsOf(context);
  const isSamplers = builtIn === "SamplerHeapEXT";
  const number = isSamplers ? BuiltIn.SamplerHeapEXT : BuiltIn.ResourceHeapEXT;
  let id = variables.get(number);
  if (id) return id;
  addCapability(context, Capability.DescriptorHeapEXT);
  addCapability(context, Capability.UntypedPointersKHR);
  const pointer = typeUntypedPointer(context, StorageClass.UniformConstant);
  id = addGlobal(context, Op.UntypedVariableKHR, pointer, [pointer.storageClass]);
  addName(context, id, isSamplers ? "sampler_heap" : "resource_heap");
  decorate(context, id, Decoration.BuiltIn, number);
  if (context.version >= SPIRV_1_4) context.interfaceIds.splice(variables.size, 0, id);
  variables.set(number, id);
  return id;
}
