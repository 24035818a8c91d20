/** Gives each variable its id, on first use. */
import {
  changed,
  Flag,
  hasMembers,
  innermostElement,
  isAnonymous,
  Memory,
  TEMPORARY,
  type Variable,
} from "@x/intermediate";
import { Op, StorageClass } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { declareCounter } from "../decorations/counter-buffers.js";
import { decorateReferenceHolder, decorateVariable } from "../decorations/qualifiers.js";
import { setPrecision } from "../decorations/results.js";
import { heapVariable, isInHeap } from "../heaps/state.js";
import {
  addGlobal,
  addName,
  constantNull,
  type Id,
  localVariable,
  SPIRV_1_4,
  type SpvType,
  typePointer,
} from "../module/index.js";
import { emitConstant } from "./constants.js";
import { declaredType, transposedTwin } from "./forced-types.js";
import { createConstant } from "./named-constants.js";
import { addStorageCapabilities, storageClassOf } from "./storage-class.js";
import { startsAtZero } from "./zero.js";

function initializerOf(context: Context, variable: Variable, type: SpvType): Id {
  const { qualifier, values } = variable;
  const hasNoCode = qualifier.storage === "uniform" || context.options.exports !== undefined;
  if (values && (hasNoCode || startsAtZero(context, variable))) {
    return emitConstant(context, variable.type, values);
  }
  const isNull = qualifier.flags & Flag.nullInitialized || startsAtZero(context, variable);
  return isNull ? constantNull(context, type) : 0;
}

/** Before SPIR-V 1.4, an entry point lists only its inputs and outputs. */
function isInterface(context: Context, variable: Variable, storageClass: number): boolean {
  const element = innermostElement(variable.type);
  const isEmpty = hasMembers(element) && element.members.length === 0;
  if (isEmpty && storageClass <= StorageClass.StorageBuffer) return false;
  return (
    context.version >= SPIRV_1_4 ||
    storageClass === StorageClass.Input ||
    storageClass === StorageClass.Output
  );
}

function createVariable(context: Context, variable: Variable): Id {
  const { qualifier } = variable;
  if (context.options.hlslFunctionality1) declareCounter(context, variable);
  const storageClass = storageClassOf(context, variable.type, qualifier);
  const type = declaredType(context, variable);
  const initializer = initializerOf(context, variable, type);
  const name = qualifier.layout.variableName ?? (isAnonymous(variable) ? "" : variable.name);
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
  if (type.hasAddress) decorateReferenceHolder(context, id, variable);
  if (qualifier !== TEMPORARY) decorateVariable(context, id, variable);
  return id;
}

/**
 * A pointer, or the value itself for a constant or a parameter that cannot be written. The first
 * `use` counts: it may give a precision, or make a texture a depth image with a shadow sampler.
 */
export function variableId(
  context: Context,
  variable: Variable,
  use: Pick<Variable, "type" | "precision"> = variable,
): Id {
  return (
    context.variables.get(variable) ??
    (transposedTwin(context, variable) || declare(context, variable, use))
  );
}

function declare(
  context: Context,
  variable: Variable,
  use: Pick<Variable, "type" | "precision">,
): Id {
  const { qualifier } = variable;
  if (isInHeap(qualifier)) return heapVariable(context, qualifier);
  const id =
    qualifier.storage === "const"
      ? createConstant(context, variable)
      : createVariable(
          context,
          use.type !== variable.type && use.type.kind === "image"
            ? changed(variable, { type: use.type })
            : variable,
        );
  context.variables.set(variable, id);
  setPrecision(context, id, use.precision);
  // A front end's own temporaries have no declaration.
  if (qualifier.storage === "temporary") context.debug?.declareLocal?.(variable);
  return id;
}
