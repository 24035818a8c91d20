/** What a browser refuses beyond the rules of ESSL: sections 4 and 6 of the WebGL specifications. */
import { NO_POSITION, type Where } from "@x/diagnostics";
import {
  containsType,
  hasMembers,
  innermostElement,
  walkTree,
  type Node,
  type ResourceLimits,
  type Type,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import { isOnlyForBuilding } from "../../webgl.js";
import { isExtensionOn } from "../availability.js";
import type { Context } from "../context.js";
import { withLiftedElements } from "../declarations/opaque-members.js";
import { forbiddenInWebGl, notWebGl } from "./messages.js";

const MAX_STRUCT_DEPTH = 4;

/** What nearly every device gives. */
export const WEBGL_LIMITS: Partial<ResourceLimits> = { MaxDrawBuffers: 8 };

/** Appendix A of ESSL 100. A shader that is translated need not keep to it. */
const WEBGL_1_LIMITS: Partial<ResourceLimits> = {
  nonInductiveForLoops: 0,
  whileLoops: 0,
  doWhileLoops: 0,
  generalUniformIndexing: 0,
  generalAttributeMatrixVectorIndexing: 0,
  generalVaryingIndexing: 0,
  generalSamplerIndexing: 0,
  generalVariableIndexing: 0,
  generalConstantMatrixVectorIndexing: 0,
};

function limitsOf({ version, target }: syntax.SyntaxTree): Partial<ResourceLimits> {
  return version === 100 && target.api === "none"
    ? { ...WEBGL_LIMITS, ...WEBGL_1_LIMITS }
    : WEBGL_LIMITS;
}

function checkVersion({ log, version }: Context, tree: syntax.SyntaxTree): boolean {
  const isKnown = version === 100 || version === 300;
  if (!isKnown) log.report(notWebGl, tree.versionDirective ?? NO_POSITION, version);
  return isKnown;
}

function checkName({ log, version }: Context, name: string, where: Where): void {
  const longest = version === 100 ? 256 : 1024;
  const isReserved =
    name.startsWith("webgl_") ||
    name.startsWith("_webgl_") ||
    (version === 300 && name.includes("__"));
  if (isReserved) log.report(forbiddenInWebGl, where, `the name '${name}', which it reserves`);
  else if (name.length > longest)
    log.report(forbiddenInWebGl, where, `names of more than ${longest} characters`);
}

/** In ESSL 300 they come before all code. In ESSL 100 each holds for the whole shader, so it is moved there. */
function withExtensionsFirst(
  { log, version }: Context,
  items: syntax.SyntaxTree["items"],
): syntax.SyntaxTree["items"] {
  const start = items.findIndex(({ kind }) => kind !== "extension" && kind !== "pragma");
  const late = items.filter(
    (item, i) =>
      item.kind === "extension" && start >= 0 && i > start && !isOnlyForBuilding(item.name),
  );
  const moved = late.filter((item) => item.kind === "extension" && item.behavior !== "disable");
  if (version === 100) return [...moved, ...items.filter((item) => !moved.includes(item))];
  for (const item of late)
    log.report(forbiddenInWebGl, item, "an '#extension' after the first declaration");
  return items;
}

function structDepth(type: Type): number {
  const element = innermostElement(type);
  if (!hasMembers(element)) return 0;
  return (
    Number(element.kind === "struct") +
    Math.max(0, ...element.members.map((member) => structDepth(member.type)))
  );
}

const holdsArray = (type: Type): boolean => containsType(type, ({ kind }) => kind === "array");

/** What the node does that WebGL forbids. */
const isOdd = ({ type }: { type: Type }): boolean => type.kind === "void" || holdsArray(type);

function offenceOf(context: Context, node: Node): string | null {
  switch (node.kind) {
    case "conditional":
      return node.type.kind === "void" || node.type.kind === "array" || node.type.kind === "struct"
        ? "'?:' on arrays, structures or void"
        : null;
    case "binary":
      return node.op === "comma" &&
        context.version === 300 &&
        (isOdd(node.left) || isOdd(node.right))
        ? "',' on arrays or void"
        : null;
    case "declaration":
      return structDepth(node.variable.type) > MAX_STRUCT_DEPTH
        ? `structures nested more than ${MAX_STRUCT_DEPTH} deep`
        : null;
    case "index": {
      const isLater = node.index.kind === "constant" && node.index.values[0] !== 0;
      if (
        node.base.qualifier.builtIn === "FragData" &&
        node.base.type.kind === "array" &&
        isLater &&
        !isExtensionOn(context, "GL_EXT_draw_buffers")
      )
        return "any element of 'gl_FragData' but the first, without GL_EXT_draw_buffers";
      return null;
    }
    default:
      return null;
  }
}

function checkUnit(context: Context): void {
  const { log, unit } = context;
  for (const { type, at } of unit.globals) {
    if (structDepth(type) > MAX_STRUCT_DEPTH)
      log.report(forbiddenInWebGl, at, `structures nested more than ${MAX_STRUCT_DEPTH} deep`);
  }
  for (const item of unit.items) {
    walkTree(item, (node) => {
      const offence = offenceOf(context, node);
      if (offence) log.report(forbiddenInWebGl, node.at, offence);
    });
  }
}

export interface WebGlRules {
  readonly limitsOf: typeof limitsOf;
  readonly checkVersion: typeof checkVersion;
  readonly withExtensionsFirst: typeof withExtensionsFirst;
  readonly checkName: typeof checkName;
  readonly withLiftedElements: typeof withLiftedElements;
  readonly checkUnit: typeof checkUnit;
}

export const WEBGL_RULES: WebGlRules = {
  limitsOf,
  checkVersion,
  withExtensionsFirst,
  checkName,
  withLiftedElements,
  checkUnit,
};
