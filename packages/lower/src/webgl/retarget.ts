/** Replaces what WebGL has and Vulkan lacks, in a checked unit. */
import {
  changeQualifier,
  copyUnit,
  createType,
  Flag,
  GLOBAL,
  innermostElement,
  walkTree,
  withLayout,
  type Target,
  type Unit,
  type Variable,
} from "@x/intermediate";

const SPIRV_1_3 = 0x10300;

function makeFirstOutput(variable: Variable): void {
  const { qualifier } = variable;
  variable.qualifier = changeQualifier(qualifier, {
    builtIn: null,
    flags: qualifier.flags & ~Flag.specialStorage,
    layout: { location: 0 },
  });
}

/** Near, far and their difference, as they are until `depthRange` is called. */
function makeDefaultDepthRange(variable: Variable): void {
  variable.qualifier = GLOBAL;
  variable.values = [0, 1, 1];
}

/** By the name of a built-in variable. */
const REPLACEMENTS: Record<string, ((variable: Variable) => void) | undefined> = {
  gl_FragColor: makeFirstOutput,
  gl_FragData: makeFirstOutput,
  gl_DepthRange: makeDefaultDepthRange,
  gl_VertexID(variable) {
    variable.qualifier = changeQualifier(variable.qualifier, { builtIn: "VertexIndex" });
  },
  gl_InstanceID(variable) {
    variable.qualifier = changeQualifier(variable.qualifier, { builtIn: "InstanceIndex" });
  },
};

function replaceBuiltIns(unit: Unit): void {
  const replaced = new Set<Variable>();
  for (const item of unit.items) {
    walkTree(item, (node) => {
      if (node.kind !== "symbol" || !node.variable.name.startsWith("gl_")) return;
      const { variable } = node;
      const replace = REPLACEMENTS[variable.name];
      if (!replace) return;
      if (!replaced.has(variable)) replace(variable);
      replaced.add(variable);
      node.qualifier = variable.qualifier;
    });
  }
  const isUnlisted = (variable: Variable): boolean =>
    !variable.name.startsWith("gl_") || !REPLACEMENTS[variable.name];
  unit.globals = [...unit.globals.filter(isUnlisted), ...replaced];
}

/** Each element of `gl_FragData` becomes an output, so it keeps only those that can be written. */
function trimFragData(unit: Unit): void {
  const variable = unit.globals.find(({ name }) => name === "gl_FragData");
  if (variable?.type.kind !== "array") return;
  const whole = variable.type;
  const trimmed = createType(whole, { size: 1 });
  for (const item of unit.items) {
    walkTree(item, (node) => {
      const isConstantIndex = node.kind === "index" && node.index.kind === "constant";
      const symbol = isConstantIndex ? node.base : node;
      if (symbol.kind !== "symbol" || symbol.variable !== variable) return true;
      const needed =
        node.kind === "index" && node.index.kind === "constant"
          ? Number(node.index.values[0]) + 1
          : whole.size;
      trimmed.size = Math.max(trimmed.size, needed);
      symbol.type = trimmed;
      return false;
    });
  }
  variable.type = trimmed;
}

/** WebGL lays out every block by std140. */
function packBlocks({ globals }: Unit): void {
  for (const variable of globals) {
    const block = innermostElement(variable.type);
    if (block.kind !== "block") continue;
    for (const holder of [variable, ...block.members]) {
      if (holder.qualifier.layout.packing)
        holder.qualifier = withLayout(holder.qualifier, { packing: "std140" });
    }
  }
}

/** With `inPlace`, the given unit is used up. */
export function retarget(given: Unit, target: Target, inPlace = false): Unit {
  const unit = inPlace ? given : copyUnit(given);
  replaceBuiltIns(unit);
  trimFragData(unit);
  packBlocks(unit);
  if (unit.stage === "fragment") unit.modes.originUpperLeft = true;
  if (target.spirvVersion >= SPIRV_1_3) unit.modes.useStorageBuffer = true;
  return { ...unit, target, features: [...unit.features, "startsAtZero"] };
}
