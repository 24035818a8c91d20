/** Relaxed Vulkan rules: loose uniforms and atomic counters become members of blocks. */
import {
  arrayType,
  changeQualifier,
  containsType,
  createMember,
  createVariable,
  Flag,
  innermostElement,
  isOpaque,
  Memory,
  mergeLayouts,
  structType,
  TEMPORARY,
  UINT,
  withLayout,
  withStorage,
  type Layout,
  type Qualifier,
  type Type,
  type Variable,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { checkReservedName, declareName } from "../names.js";
import { ignoredQualifier } from "../qualifiers/messages.js";
import { checkDimensions } from "./dimensions.js";
import * as messages from "./messages.js";
import { liftOpaqueMembers, withoutOpaqueMembers } from "./opaque-members.js";
import { checkResourceLayout } from "./resources.js";
import { nextAnonymousName, type RelaxedBlock } from "./state.js";
import { checkInvariant } from "./storage.js";

/** Applies the `blockStorage` option. */
export function withChosenStorage(context: Context, name: string, qualifier: Qualifier): Qualifier {
  const { blockStorage } = context.options;
  if (!context.target.relaxed || !blockStorage || !Object.hasOwn(blockStorage, name))
    return qualifier;
  const { layout } = qualifier;
  const storage = blockStorage[name];
  if (storage === "push_constant") {
    return changeQualifier(qualifier, {
      storage: "uniform",
      layout: {
        ...layout,
        pushConstant: true,
        packing: "std430",
        set: undefined,
        binding: undefined,
      },
    });
  }
  const packing = storage === "uniform" && layout.packing === "std430" ? "std140" : layout.packing;
  return changeQualifier(qualifier, {
    storage,
    layout: { ...layout, pushConstant: undefined, ...(packing && { packing }) },
  });
}

function gatheringBlock(
  context: Context,
  name: string,
  storage: "uniform" | "buffer",
  place: Layout,
  at: number,
): RelaxedBlock {
  const { relaxedBlocks } = context.declarations;
  const known = relaxedBlocks.get(name);
  if (known) return known;
  const layout = mergeLayouts(place, {
    matrix: "column_major",
    packing: storage === "uniform" ? "std140" : "std430",
    defaultBlock: true,
  });
  const qualifier = withChosenStorage(
    context,
    name,
    changeQualifier(TEMPORARY, { storage, layout }),
  );
  const type = structType("block", name, [], at);
  const variable = createVariable(
    nextAnonymousName(context),
    type,
    qualifier,
    "none",
    at,
    "anonymous",
  );
  context.unit.globals.push(variable);
  relaxedBlocks.set(name, { variable, type });
  return { variable, type };
}

function addMember(
  context: Context,
  block: RelaxedBlock,
  { name, type, qualifier, precision, at }: Variable,
  node: syntax.Declarator,
): void {
  const entry = {
    kind: "member",
    variable: block.variable,
    index: block.type.members.length,
  } as const;
  if (!declareName(context, name, entry, node.name)) return;
  const { storage } = block.variable.qualifier;
  block.type.members.push(createMember(name, type, withStorage(qualifier, storage), precision, at));
}

function asCounterValues(type: Type): Type {
  return type.kind === "array"
    ? arrayType(asCounterValues(type.element), type.size, type.sizeExpression)
    : UINT;
}

function gatherCounter(context: Context, variable: Variable, node: syntax.Declarator): void {
  const { name = "gl_AtomicCounterBlock", set } = context.options.atomicCounterBlock ?? {};
  const { binding, offset } = variable.qualifier.layout;
  const place = { set, binding: context.options.autoMapBindings ? undefined : binding };
  const block = gatheringBlock(context, `${name}_${binding ?? 0}`, "buffer", place, variable.at);
  variable.type = asCounterValues(variable.type);
  variable.qualifier = changeQualifier(variable.qualifier, {
    memory: Memory.coherent | Memory.volatile,
    layout: { offset },
  });
  addMember(context, block, variable, node);
}

function gatherValue(context: Context, variable: Variable, node: syntax.Declarator): void {
  const chosen = context.options.defaultUniformBlock;
  checkResourceLayout(context, variable.type, variable.qualifier, node.name);
  if (containsType(variable.type, isOpaque)) {
    for (const lifted of liftOpaqueMembers(context, variable)) {
      if (declareName(context, lifted.name, { kind: "variable", variable: lifted }, node.name))
        context.unit.globals.push(lifted);
    }
    variable.type = withoutOpaqueMembers(variable.type);
  }
  const name = chosen?.name ?? "gl_DefaultUniformBlock";
  const block =
    context.declarations.relaxedBlocks.get(name) ??
    gatheringBlock(
      context,
      name,
      "uniform",
      { set: chosen?.set, binding: chosen?.binding },
      variable.at,
    );
  addMember(context, block, variable, node);
}

/** False for a variable that stays as it is declared. */
export function gatherUniform(
  context: Context,
  variable: Variable,
  node: syntax.Declarator,
): boolean {
  const element = innermostElement(variable.type);
  const isCounter = element.kind === "atomicCounter";
  // What a browser refuses is reported as for any other variable.
  const isWrong =
    context.webgl && (node.initializer || variable.qualifier.layout.location !== undefined);
  if (isWrong || variable.qualifier.storage !== "uniform" || (isOpaque(element) && !isCounter))
    return false;
  const { name } = node;
  checkReservedName(context, name.name, name);
  checkDimensions(context, variable, name);
  if (variable.qualifier.flags & Flag.invariant) checkInvariant(context, "uniform", name);
  if (node.initializer) context.log.report(messages.ignoredInitializer, node, name.name);
  if (variable.qualifier.layout.location !== undefined) {
    context.log.report(ignoredQualifier, name, "location", "a uniform under relaxed Vulkan rules");
    variable.qualifier = withLayout(variable.qualifier, { location: undefined });
  }
  if (isCounter) gatherCounter(context, variable, node);
  else gatherValue(context, variable, node);
  return true;
}
