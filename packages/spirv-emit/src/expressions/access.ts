/** Follows symbols, indexes, members and swizzles to a place. */
import {
  changed,
  flatArray,
  flatIndex,
  innermostElement,
  INT,
  isAccess,
  Memory,
  scalarBits,
  scalarKindOf,
  UINT,
  type Expression,
  type Index,
  type MemberAccess,
  type Qualifier,
  type Swizzle,
  type SymbolReference,
  type Type,
} from "@x/intermediate";
import { Capability, Op } from "@x/spirv/encoding";
import { markPosition, type Context } from "../context.js";
import { isVolatileBuiltIn, noteBuiltInMemberAccess } from "../decorations/built-ins.js";
import { isNonUniform } from "../decorations/results.js";
import { heapPlace, stepInHeap } from "../heaps/access.js";
import { isInHeap } from "../heaps/state.js";
import { noSpirvForm } from "../messages.js";
import {
  addCapability,
  constantInt,
  constantScalar,
  emit,
  type Id,
  isScalarType,
  isVectorType,
  SPIRV_1_4,
  typeInt,
  typeUint,
} from "../module/index.js";
import { reserveId } from "../reserved-ids.js";
import { isAliasType } from "../types/buffer-aliases.js";
import { lowerType } from "../types/lower.js";
import { referenceAlignment } from "../types/references.js";
import { loweredStruct } from "../types/structs.js";
import { isTransposed, stepToRow } from "../types/transposed-matrices.js";
import { forcedType, isNestedResource, loadForced } from "../variables/forced-types.js";
import { variableId } from "../variables/variable.js";
import { convertLayout } from "./copy.js";
import { emitPlace, emitValue } from "./expression.js";
import { coherence } from "./memory-access.js";
import { loadPlace, placeAt, placeOfValue, pushIndex, pushSwizzle, type Place } from "./place.js";

export type Access = Index | MemberAccess | Swizzle;

function hasInnerArray(type: Type): boolean {
  return type.kind === "array" && type.element.kind === "array";
}

export function symbolPlace(context: Context, node: SymbolReference): Place {
  const { variable } = node;
  const { qualifier } = variable;
  markPosition(context, node.at);
  if (isInHeap(qualifier)) return heapPlace(context, variable);
  if (isNestedResource(context, variable) && hasInnerArray(node.type))
    context.log.report(
      noSpirvForm,
      node.at,
      "an array of arrays of resources, other than by its elements,",
    );
  const id = variableId(context, variable, node);
  const { storage } = qualifier;
  if (storage === "const" || (storage !== "temporary" && context.valueParameters.has(variable))) {
    return placeOfValue(context, id);
  }
  const { builtIn } = qualifier;
  if (builtIn && forcedType(builtIn))
    return placeOfValue(context, loadForced(context, id, node.type));
  const place = placeAt(context, id);
  // A parameter that is given an image of a heap has an untyped pointer.
  place.type ??= lowerType(context, variable.type, qualifier);
  // An image's qualifiers are about its texels, not about the handle that is loaded.
  if (place.type.scalar.opcode !== Op.TypeImage) place.memory = coherence(qualifier);
  if (builtIn && isVolatileBuiltIn(context, builtIn)) place.memory |= Memory.volatile;
  return place;
}

/** The capabilities to index an array of descriptors by a uniform and by a non-uniform variable. */
function indexingCapabilities(type: Type, { storage }: Qualifier): (number | null)[] {
  if (type.kind === "block" && storage === "uniform") {
    return [null, Capability.UniformBufferArrayNonUniformIndexing];
  }
  if (type.kind === "block" && storage === "buffer") {
    return [null, Capability.StorageBufferArrayNonUniformIndexing];
  }
  if (type.kind !== "image") return [null, null];
  if (type.form === "subpass") {
    return [
      Capability.InputAttachmentArrayDynamicIndexing,
      Capability.InputAttachmentArrayNonUniformIndexing,
    ];
  }
  const isStorage = type.form === "image";
  if (type.dimension !== "Buffer") {
    return isStorage
      ? [null, Capability.StorageImageArrayNonUniformIndexing]
      : [null, Capability.SampledImageArrayNonUniformIndexing];
  }
  return isStorage
    ? [
        Capability.StorageTexelBufferArrayDynamicIndexing,
        Capability.StorageTexelBufferArrayNonUniformIndexing,
      ]
    : [
        Capability.UniformTexelBufferArrayDynamicIndexing,
        Capability.UniformTexelBufferArrayNonUniformIndexing,
      ];
}

/** Access chains read an index as signed, so a `uint` above 2^31 needs more bits. */
function widenIndex(context: Context, index: Id, { type }: Expression): Id {
  if (!context.unit.modes.promoteUint32Indices || type !== UINT) return index;
  reserveId("signed wide index", typeInt(context, 64, true));
  return emit(context, Op.UConvert, typeInt(context, 64, false), [index]);
}

/** Read as signed, a `uint8_t` or `uint16_t` with its top bit set would be negative. */
function emitIndex(context: Context, index: Expression): Id {
  const id = emitValue(context, index);
  const kind = scalarKindOf(index.type);
  if (kind !== "uint8" && kind !== "uint16") return id;
  return emit(context, Op.UConvert, typeUint(context), [id]);
}

function constantIndex(context: Context, value: number, { type }: Expression): Id {
  const isWide =
    type === UINT
      ? context.unit.modes.promoteUint32Indices
      : type !== INT && scalarBits(scalarKindOf(type)!) === 64;
  if (value <= 0x7fffffff && !isWide) return constantInt(context, value);
  return constantScalar(context, typeInt(context, 64), value);
}

function stepToVariableIndex(context: Context, place: Place, { base, index }: Index): void {
  const id = emitIndex(context, index);
  const nonUniform = isNonUniform(index);
  place.nonUniform ||= nonUniform;
  if (base.type.kind === "array") {
    const capabilities = indexingCapabilities(innermostElement(base.type), base.qualifier);
    const capability = capabilities[Number(nonUniform)];
    if (capability) addCapability(context, capability);
  }
  if (isScalarType(place.type) || place.swizzle?.length === 1) return;
  if (!isVectorType(place.type)) return pushIndex(place, widenIndex(context, id, index), null);
  if (base.type.kind === "vector") reserveId("vector of components", lowerType(context, base.type));
  place.component = id;
}

function stepToComponents(
  context: Context,
  place: Place,
  base: Expression,
  components: readonly number[],
): void {
  reserveId("vector of components", lowerType(context, base.type));
  pushSwizzle(place, components);
}

function stepToIndex(context: Context, place: Place, node: Index): void {
  const { base, index } = node;
  const { type } = base;
  const { kind } = type;
  // An HLSL matrix of one column is that column.
  if (kind === "matrix" && type.columns === 1) return;
  if (isTransposed(place.type)) {
    if (!place.isValue) return stepToRow(context, place, emitIndex(context, index));
    Object.assign(place, placeOfValue(context, loadPlace(context, place, base)));
  }
  if (index.kind !== "constant") return stepToVariableIndex(context, place, node);
  const value = Number(index.values[0]);
  const isComponent =
    (kind === "vector" || kind === "matrix") && place.type.opcode === Op.TypeVector;
  if (isComponent && !place.component) stepToComponents(context, place, base, [value]);
  else if (!isComponent && !isScalarType(place.type))
    pushIndex(place, constantIndex(context, value, index), value);
}

/** The structure that `base`, which is at the place, is or refers to. */
export function structurePlace(context: Context, place: Place, base: Expression): Place {
  const { type } = base;
  if (type.kind !== "reference" && !isAliasType(place.type)) return place;
  const referent = placeAt(context, loadPlace(context, place, base));
  if (type.kind !== "reference") {
    referent.nonUniform = place.nonUniform;
    return referent;
  }
  referent.alignment = referent.addressBits = referenceAlignment(type);
  referent.memory = coherence(base.qualifier) | coherence(type.qualifier);
  return referent;
}

function stepToMember(context: Context, basePlace: Place, { base, member }: MemberAccess): Place {
  const place = structurePlace(context, basePlace, base);
  const type = base.type.kind === "reference" ? base.type.block : base.type;
  if (type.kind !== "struct" && type.kind !== "block") return place;
  const { qualifier } = type.members[member];
  const index = loweredStruct(context, type).memberIndexes[member];
  pushIndex(place, constantInt(context, index), index);
  place.memory |= coherence(qualifier);
  if (qualifier.builtIn) noteBuiltInMemberAccess(context, qualifier.builtIn);
  return place;
}

function hasVariableIndex(step: Access): boolean {
  return step.kind === "index" && step.index.kind !== "constant" && step.base.type.kind === "array";
}

/** A variable index needs a local copy of a value, and after SPIR-V 1.4 that cannot have a layout. */
function withoutLayout(context: Context, place: Place, node: Expression): Place {
  if (context.version <= SPIRV_1_4 || context.isLegalized) return place;
  if (innermostElement(node.type).kind === "block")
    context.log.report(noSpirvForm, node.at, "a variable index into a copy of a block");
  const value = loadPlace(context, place, node);
  return placeOfValue(context, convertLayout(context, value, lowerType(context, node.type)));
}

/** Joins the indexes of an array of arrays into one, and gives the root that it applies to. */
function flattenPath(path: Access[], root: SymbolReference): SymbolReference {
  const last = path.findLastIndex(({ type }) => type.kind !== "array");
  if (last < 0) return root;
  const element = path[last] as Index;
  const flat = changed(root, { type: flatArray(root.type) });
  path.splice(last, Infinity, changed(element, { base: flat, index: flatIndex(element) }));
  return flat;
}

export function accessPlace(context: Context, node: Access): Place {
  const path = [node];
  let root = node.base;
  for (; isAccess(root); root = root.base) path.push(root);
  if (root.kind === "symbol" && isNestedResource(context, root.variable))
    root = flattenPath(path, root);
  let place = emitPlace(context, root);
  if (place.isValue && root.kind !== "symbol" && path.some(hasVariableIndex))
    place = withoutLayout(context, place, root);
  for (let i = path.length - 1; i >= 0; i--) {
    const step = path[i];
    if (step.kind === "member") place = stepToMember(context, place, step);
    else if (step.kind === "index") stepToIndex(context, place, step);
    else {
      // The reference marks the pointer too, where several components are taken.
      place.nonUniform ||= step.components.length > 1 && isNonUniform(step.base);
      stepToComponents(context, place, step.base, step.components);
    }
    if (place.heap) stepInHeap(context, place, place.heap, step);
  }
  return place;
}
