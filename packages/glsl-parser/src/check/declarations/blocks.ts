/** Interface blocks: section 4.3.9. */
import type { Where } from "@x/diagnostics";
import {
  changeQualifier,
  createVariable,
  Flag,
  isArrayedInterface,
  mergeLayouts,
  structType,
  withLayout,
  type Layout,
  type Qualifier,
  type Stage,
  type Storage,
  type StructType,
  type Variable,
} from "@x/intermediate";
import { NEVER, type Availability } from "../../availability.js";
import type * as syntax from "../../syntax/index.js";
import { isExtensionOn, requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { newerSpirvNeeded } from "../messages.js";
import { checkReservedName, declareName, isBuiltInName, reportRedefinition } from "../names.js";
import { INTERPOLATION, storageWord } from "../qualifiers/keywords.js";
import { misplacedQualifier, missingQualifier, qualifierNeeds } from "../qualifiers/messages.js";
import { readQualifiers, rejectModes } from "../qualifiers/read.js";
import { applyDimensions } from "../types/arrays.js";
import { misplacedType } from "../types/messages.js";
import { checkTypeLimits } from "../types/size-limits.js";
import { declareMembers, type DeclaredMember } from "../types/structs.js";
import { trackArrayedInterface } from "./arrayed-interface.js";
import { layOutInterface, layOutMemory } from "./block-layout.js";
import { checkBlockMembers } from "./block-members.js";
import { checkDimensions } from "./dimensions.js";
import { declareStride } from "./feedback.js";
import { withHeap } from "./heap-qualifier.js";
import { declareBufferType, declareHeap, checkHeapVariable } from "./heaps.js";
import { checkPatch } from "./interface.js";
import { checkLayoutSite } from "./layout-rules.js";
import * as messages from "./messages.js";
import {
  isInterface,
  isUniformOrBuffer,
  placeOf,
  rejectFlags,
  rejectLayout,
  rejectMemory,
} from "./places.js";
import { redeclareBlock } from "./redeclare-block.js";
import { defineReference } from "./references.js";
import { withChosenStorage } from "./relaxed.js";
import { checkSpirvInterface } from "./resources.js";
import { nextAnonymousName } from "./state.js";
import { interfaceStorage, isHeap } from "./storage.js";

/** A block whose members are checked. */
export interface Block {
  readonly node: syntax.BlockDeclaration;
  readonly type: StructType;
  /** The qualifier before and after the defaults are added. */
  readonly written: Qualifier;
  readonly qualifier: Qualifier;
  readonly members: readonly DeclaredMember[];
}

const PRIMITIVE_STAGES: readonly Stage[] = [
  "tessellation-control",
  "tessellation-evaluation",
  "geometry",
];
const IO_BLOCKS: Availability = {
  desktop: 150,
  es: 320,
  extensions: [
    "GL_EXT_shader_io_blocks",
    "GL_OES_shader_io_blocks",
    "GL_ARB_separate_shader_objects",
  ],
  esFloor: 310,
};

const BLOCK_STORAGES: Partial<Record<Storage, Availability>> = {
  uniform: { desktop: 140, es: 300, extensions: ["GL_ARB_uniform_buffer_object"], esFloor: NEVER },
  buffer: {
    desktop: 430,
    es: 310,
    extensions: ["GL_ARB_shader_storage_buffer_object"],
    esFloor: NEVER,
  },
  input: { ...IO_BLOCKS, stages: [...PRIMITIVE_STAGES, "fragment", "mesh"] },
  output: { ...IO_BLOCKS, stages: ["vertex", ...PRIMITIVE_STAGES, "task", "mesh"] },
  shared: { extensions: ["GL_EXT_shared_memory_block"] },
  rayPayload: {},
  rayPayloadIn: {},
  hitAttribute: {},
  callableData: {},
  callableDataIn: {},
  hitObjectAttributeNV: {},
  hitObjectAttributeEXT: {},
};

function checkBlockStorage(context: Context, { storage, flags }: Qualifier, where: Where): void {
  const row = BLOCK_STORAGES[storage];
  const word = storageWord(storage);
  if (!word)
    context.log.report(missingQualifier, where, "a block", "'uniform', 'buffer', 'in' or 'out'");
  else if (!row) context.log.report(misplacedQualifier, where, word, "a block");
  else requireFeature(context, row, `a block with '${word}'`, where);
  const facesTaskMemory =
    storage === (context.stage === "task" ? "output" : context.stage === "mesh" && "input");
  if (facesTaskMemory && !(flags & Flag.perTask)) {
    context.log.report(missingQualifier, where, placeOf(context, storage), "'taskNV'");
  } else if (!facesTaskMemory && flags & Flag.perTask) {
    context.log.report(misplacedQualifier, where, "taskNV", placeOf(context, storage, "block"));
  }
}

function checkBlockQualifier(context: Context, qualifier: Qualifier, where: Where): void {
  const { storage, layout } = qualifier;
  if (context.symbols.depth > 0)
    context.log.report(qualifierNeeds, where, "a block", "outside functions");
  checkBlockStorage(context, qualifier, where);
  const invariant = context.unit.modes.invariantAll ? 0 : Flag.invariant;
  rejectFlags(
    context,
    qualifier,
    INTERPOLATION |
      Flag.centroid |
      Flag.sample |
      invariant |
      (storage === "input" ? 0 : Flag.nonUniform),
    "a whole block",
    where,
  );
  checkPatch(context, qualifier, where);
  if (isInterface(storage))
    rejectMemory(context, qualifier, placeOf(context, storage, "block"), where);
  if (isUniformOrBuffer(storage))
    rejectLayout(context, layout, ["location"], placeOf(context, storage, "block"), where);
  checkLayoutSite(context, qualifier, "block", where);
  if (
    storage === "shared" &&
    context.target.api !== "none" &&
    context.target.spirvVersion < 0x10400
  ) {
    context.log.report(newerSpirvNeeded, where, "a 'shared' block", "1.4");
  }
}

function defaultLayout(context: Context, { storage, flags }: Qualifier): Layout {
  const hasDefaults =
    storage === "uniform" || storage === "buffer" || storage === "shared" || storage === "output";
  return hasDefaults && !(flags & Flag.perTask) ? context.declarations.defaults[storage] : {};
}

function declareBlockName(context: Context, name: syntax.Identifier, storage: Storage): void {
  checkReservedName(context, name.name, name);
  const earlier = context.symbols.findInScope(name.name);
  if (!earlier)
    context.symbols.add(name.name, { kind: "blockName", interfaces: [storage], at: name.at });
  else if (earlier.kind !== "blockName") reportRedefinition(context, name.name, earlier, name);
  else if (!earlier.interfaces.includes(storage)) earlier.interfaces.push(storage);
  else context.log.report(messages.reusedBlockName, name, name.name, storageWord(storage) ?? "");
}

function declareInstance(
  context: Context,
  variable: Variable,
  members: readonly DeclaredMember[],
  node: syntax.BlockDeclaration,
): void {
  if (node.instance) {
    checkReservedName(context, variable.name, {
      start: node.instance.start,
      end: node.instance.end,
      at: node.at,
    });
    declareName(context, variable.name, { kind: "variable", variable }, node);
  } else {
    for (const [index, { name }] of members.entries()) {
      declareName(context, name.name, { kind: "member", variable, index }, node);
    }
  }
  context.unit.globals.push(variable);
}

export function declareBlockVariable(context: Context, block: Block): Variable {
  const { node, qualifier } = block;
  const type = applyDimensions(context, block.type, node.dimensions);
  const name = node.instance?.name ?? nextAnonymousName(context);
  const variable = createVariable(
    name,
    type,
    withHeap(qualifier, type),
    "none",
    (node.instance ?? node).at,
    node.instance ? "none" : "anonymous",
  );
  if (type.kind === "array" && qualifier.layout.pushConstant) {
    context.log.report(misplacedQualifier, node, "push_constant", "an array of blocks");
  }
  checkDimensions(context, variable, node);
  if (context.es && node.dimensions.length > 1 && !isArrayedInterface(qualifier, context.stage)) {
    context.log.report(misplacedType, node, "an array of blocks in ESSL", "another array");
  }
  trackArrayedInterface(context, variable, node);
  declareStride(context, qualifier.layout, node);
  layOutInterface(context, variable, block);
  checkSpirvInterface(context, type, variable.qualifier, node);
  declareInstance(context, variable, block.members, node);
  return variable;
}

/** Checks the members, and completes their qualifiers and the block's. */
export function completeBlock(
  context: Context,
  own: Qualifier,
  members: readonly DeclaredMember[],
  node: syntax.BlockDeclaration,
): Block {
  const { layout, flags } = own;
  const isStd430 =
    !layout.packing && (layout.pushConstant || layout.shaderRecord || flags & Flag.perTask);
  const written = isStd430 ? withLayout(own, { packing: "std430" }) : own;
  checkBlockQualifier(context, own, node);
  const qualifier = changeQualifier(written, {
    layout: mergeLayouts(defaultLayout(context, written), written.layout),
  });
  checkBlockMembers(context, qualifier, members, node.at);
  const type = structType(
    "block",
    node.name.name,
    members.map(({ member }) => member),
    node.at,
  );
  return { node, type, written, qualifier, members };
}

function isRedeclaration(context: Context, name: string): boolean {
  // With GL_EXT_spirv_intrinsics a shader may have `gl_` blocks of its own.
  return isExtensionOn(context, "GL_EXT_spirv_intrinsics")
    ? /^gl_(Per|MeshPer)/.test(name)
    : isBuiltInName(name);
}

export function checkBlock(context: Context, node: syntax.BlockDeclaration): void {
  const written = readQualifiers(context, node.qualifiers, "declaration");
  rejectModes(context, written);
  if (written.precision !== "none")
    context.log.report(misplacedQualifier, node, written.precision, "a whole block");
  const own = withChosenStorage(
    context,
    node.name.name,
    interfaceStorage(context, written.qualifier, node),
  );
  if (isHeap(own.storage)) {
    declareBlockName(context, node.name, own.storage);
    return declareHeap(context, written, node);
  }
  const block = completeBlock(context, own, declareMembers(context, node.members, "a block"), node);
  if (isRedeclaration(context, node.name.name)) return redeclareBlock(context, block);
  if (!checkTypeLimits(context, block.type, node)) return;
  for (const { name } of block.members) checkReservedName(context, name.name, name);
  layOutMemory(context, block);
  if (own.layout.bufferType) return declareBufferType(context, block);
  if (own.layout.bufferReference) defineReference(context, block);
  else declareBlockName(context, node.name, own.storage);
  // A buffer reference with an instance name is an ordinary buffer as well.
  if (!own.layout.bufferReference || node.instance)
    checkHeapVariable(context, declareBlockVariable(context, block), written, node);
}
