/** `cbuffer`, `tbuffer` and `$Global`: blocks whose members are named on their own. */
import { NO_POSITION, type Position } from "@x/diagnostics";
import {
  ANONYMOUS_PREFIX,
  changeQualifier,
  createMember,
  createType,
  createVariable,
  Flag,
  hasMembers,
  structType,
  TEMPORARY,
  withLayout,
  type Qualifier,
  type StructType,
  type Variable,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { declare } from "../lookup.js";
import { refusedByDxc } from "../messages.js";
import type { BlockMemberEntity } from "../symbols.js";
import { blockQualifier, memberQualifier, recordOffsets } from "../types/buffers.js";
import { withFlavor } from "../types/flavors.js";
import { resolveSpecifier } from "../types/resolve.js";
import { storedType } from "../types/structs.js";
import { copyIfAssigned } from "./assigned-uniforms.js";
import { checkDeclaration } from "./index.js";
import { ignoredInitializer } from "./messages.js";
import { BLOCK_WITH_BINDING } from "./rules.js";
import { hasKeyword, readTraits } from "./traits.js";
import { declareUniform } from "./uniforms.js";
import { readDeclarator, type Declared } from "./variables.js";

function createBlock(
  context: Context,
  type: StructType,
  qualifier: Qualifier,
  at: Position,
): Variable {
  const name = ANONYMOUS_PREFIX + context.uniforms.anonymousCount++;
  const block = createVariable(name, type, qualifier, "none", at, "anonymous");
  context.unit.globals.push(block);
  return block;
}

export function globalBlock(context: Context): Variable {
  const name = context.dialect.globalBlockName;
  return (context.uniforms.globalBlock ??= createBlock(
    context,
    createType(structType("block", name, [], NO_POSITION), { role: "globals" }),
    blockQualifier(context, "constant"),
    NO_POSITION,
  ));
}

export function rebind(
  variable: Variable,
  binding: number,
  set = variable.qualifier.layout.set,
): void {
  variable.qualifier = withLayout(variable.qualifier, { binding, set });
}

export function addMember(
  context: Context,
  block: Variable,
  declared: Declared,
): BlockMemberEntity {
  const { name, traits, precision, where } = declared;
  const { matrix, offset, align, binding } = traits.layout;
  const isGlobal = block === context.uniforms.globalBlock;
  const order = matrix ?? declared.qualifier.layout.matrix ?? context.uniforms.matrixOrder;
  const own = changeQualifier(TEMPORARY, {
    storage: "uniform",
    flags: traits.flags & Flag.precise,
    layout: { offset, align, binding: isGlobal ? binding : undefined },
  });
  // The members of `$Global` show only the layout that they do not share with it.
  const inherited = isGlobal ? own : memberQualifier(block.qualifier, own);
  const hasOrder =
    order &&
    (matrix ||
      (isGlobal && order !== block.qualifier.layout.matrix) ||
      declared.qualifier.layout.matrix);
  const qualifier = hasOrder ? withLayout(inherited, { matrix: order }) : inherited;
  const keepsPrecision = isGlobal || !context.dialect.quirks.dropsPrecision;
  const members = hasMembers(block.type) ? block.type.members : [];
  const index =
    members.push(
      createMember(
        name,
        storedType(context, declared.type),
        qualifier,
        keepsPrecision ? precision : "none",
        where.at,
      ),
    ) - 1;
  return withFlavor(context, { kind: "blockMember", block, index }, declared.flavor);
}

function declareMembers(context: Context, block: Variable, node: syntax.VariableDeclaration): void {
  const specified = resolveSpecifier(context, node.specifier, node.modifiers);
  for (const declarator of node.declarators) {
    if (declarator.initializer) context.log.report(ignoredInitializer, declarator, declarator.name);
    const declared = readDeclarator(context, node, specified, declarator);
    const uniform = declareUniform(context, declared, block);
    declare(context, declarator.name, copyIfAssigned(context, uniform, declared), declarator);
  }
}

const NOT_MEMBERS = ["static", "groupshared", "typedef"];

export function declareBuffer(context: Context, node: syntax.BufferDeclaration): void {
  const { layout, hasBinding } = readTraits(context, node, node.suffixes);
  if (context.options.strict && hasBinding && (layout.pushConstant || layout.shaderRecord))
    context.log.report(refusedByDxc, node, node.name, BLOCK_WITH_BINDING);
  const qualifier = blockQualifier(
    context,
    node.keyword === "cbuffer" || layout.pushConstant ? "constant" : "readOnly",
    {
      ...layout,
      offset: undefined,
    },
  );
  const type = structType("block", node.name, [], node.at);
  const block = createBlock(context, type, qualifier, node.at);
  for (const member of node.members) {
    const isMember =
      member.kind === "variables" &&
      member.specifier.name !== "string" &&
      !NOT_MEMBERS.some((word) => hasKeyword(member.modifiers, word));
    if (isMember) declareMembers(context, block, member);
    else checkDeclaration(context, member);
  }
  recordOffsets(context, type, qualifier, layout);
  // DXC binds the resources in a buffer before the buffer itself.
  const { globals } = context.unit;
  if (context.dialect.registerBindings)
    globals.push(...globals.splice(globals.lastIndexOf(block), 1));
}
