/** Gives each variable its id, on first use. */
import {
  Flag,
  hasMembers,
  innermostElement,
  isAnonymous,
  isNumeric,
  Memory,
  TEMPORARY,
  type Variable,
} from "@x/intermediate/internal";
import { BuiltIn, Decoration, Op, StorageClass } from "@x/spirv/internal";
import type { Context } from "../context.js";
import { decorateReferenceHolder, decorateVariable } from "../decorations/qualifiers.js";
import { setPrecision } from "../decorations/results.js";
import { specConstantValue } from "../expressions/expression.js";
import { heapVariable, isInHeap } from "../heaps/state.js";
import {
  addGlobal,
  addName,
  addNarrowArithmetic,
  constantComposite,
  constantNull,
  constantScalar,
  decorate,
  type Id,
  localVariable,
  SPIRV_1_4,
  SPIRV_1_6,
  type SpvType,
  STANDARD_NARROW,
  typePointer,
  typeOf,
} from "../module/index.js";
import { lowerType } from "../types/lower.js";
import { emitConstant } from "./constants.js";
import { declaredType, transposedTwin } from "./forced-types.js";
import { addStorageCapabilities, storageClassOf } from "./storage-class.js";
import { localSizeConstants } from "./workgroup-size.js";

function workgroupSize(context: Context, { type, qualifier, values }: Variable): Id {
  const specializable = (qualifier.flags & Flag.specConstant) !== 0;
  let id: Id;
  if (specializable) {
    const sizes = localSizeConstants(context);
    id = constantComposite(context, lowerType(context, type), sizes, true);
  } else id = emitConstant(context, type, values ?? []);
  if (context.version < SPIRV_1_6) decorate(context, id, Decoration.BuiltIn, BuiltIn.WorkgroupSize);
  return id;
}

function specConstant(context: Context, variable: Variable): Id {
  const { type, qualifier, specExpression } = variable;
  const values = variable.values ?? [];
  let id: Id;
  if (specExpression) id = specConstantValue(context, specExpression);
  else if (isNumeric(type) && values.length === 1 && typeof values[0] !== "string") {
    id = constantScalar(context, lowerType(context, type), values[0], true);
  } else id = emitConstant(context, type, values);
  addNarrowArithmetic(context, typeOf(context, id).narrow & STANDARD_NARROW);
  addName(context, id, variable.name);
  const { constantId } = qualifier.layout;
  if (constantId !== undefined) decorate(context, id, Decoration.SpecId, constantId);
  return id;
}

function createConstant(context: Context, variable: Variable): Id {
  const { type, qualifier, values } = variable;
  if (qualifier.builtIn === "WorkgroupSize") return workgroupSize(context, variable);
  if (qualifier.flags & Flag.specConstant) return specConstant(context, variable);
  return emitConstant(context, type, values ?? []);
}

function initializerOf(context: Context, variable: Variable, type: SpvType): Id {
  const { qualifier, values } = variable;
  if (qualifier.storage === "uniform" && values) {
    return emitConstant(context, variable.type, values);
  }
  return qualifier.flags & Flag.nullInitialized ? constantNull(context, type) : 0;
}

/** Before SPIR-V 1.4, an entry point lists only its inputs and outputs. */
function isInterface(context: Context, variable: Variable, storageClass: number): boolean {
  const element = innermostElement(variable.type);
  if (hasMembers(element) && element.members.length === 0) return false;
  return (
    context.version >= SPIRV_1_4 ||
    storageClass === StorageClass.Input ||
    storageClass === StorageClass.Output
  );
}

function createVariable(context: Context, variable: Variable): Id {
  const { qualifier } = variable;
  const storageClass = storageClassOf(context, variable.type, qualifier);
  const type = declaredType(context, variable);
  const initializer = initializerOf(context, variable, type);
  const name = isAnonymous(variable) ? "" : variable.name;
  if (type.narrow) addStorageCapabilities(context, storageClass, type, qualifier);
  let id: Id;
  if (storageClass === StorageClass.Function) {
    id = localVariable(
      context,
      type,
      name,
      initializer,
      (qualifier.memory & Memory.restrict) !== 0,
    );
  } else {
    const operands = initializer ? [storageClass, initializer] : [storageClass];
    id = addGlobal(context, Op.Variable, typePointer(context, storageClass, type), operands);
    addName(context, id, name);
    if (isInterface(context, variable, storageClass)) context.interfaceIds.push(id);
  }
  decorateReferenceHolder(context, id, variable);
  if (qualifier !== TEMPORARY) decorateVariable(context, id, variable);
  return id;
}

/**
 * A pointer, or the value itself for a constant or a parameter that cannot be written. `type` is
 * the one at this use: a texture whose first use is with a shadow sampler is a depth image.
 */
export function variableId(context: Context, variable: Variable, type = variable.type): Id {
  let id = context.variables.get(variable);
  if (id === undefined) {
    if (isInHeap(variable.qualifier)) return heapVariable(context, variable.qualifier);
    const twin = transposedTwin(context, variable);
    if (twin) return twin;
    const create = variable.qualifier.storage === "const" ? createConstant : createVariable;
    context.variables.set(
      variable,
      (id = create(context, type.kind === "image" ? { ...variable, type } : variable)),
    );
    setPrecision(context, id, variable.precision);
    // A front end's own temporaries have no declaration.
    if (variable.qualifier.storage === "temporary") context.debug?.declareLocal?.(variable);
  }
  return id;
}
