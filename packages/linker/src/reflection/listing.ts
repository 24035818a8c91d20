/** Reflection as `-q` prints it. */
import {
  STAGES,
  walkTree,
  blockOf,
  isResourceStorage,
  type Expression,
  type Program,
  type Unit,
  type Variable,
} from "@x/intermediate";
import type { Database, Entry, ReflectionListOptions, Section } from "./database.js";
import { addPipelineVariable } from "./pipeline.js";
import { addUniform, isBasic, type Step } from "./uniforms.js";

interface Access {
  readonly root: Expression;
  readonly steps: Step[];
  /** The indexes that are computed, which may use further variables. */
  readonly computed: Expression[];
}

/** Steps into a vector or matrix are left out: reflection does not go that fine. */
function accessOf(node: Expression): Access {
  const steps: Step[] = [];
  const computed: Expression[] = [];
  for (; node.kind === "member" || node.kind === "index"; node = node.base) {
    if (node.kind === "index") computed.push(node.index);
    if (isBasic(node.base.type)) steps.length = 0;
    else if (node.kind === "member") steps.push(node.member);
    else steps.push(node.index.kind === "constant" ? Number(node.index.values[0]) : null);
  }
  return { root: node, steps: steps.reverse(), computed: computed.reverse() };
}

function isActiveByLayout(variable: Variable, options: ReflectionListOptions): boolean {
  const { storage, layout } = variable.qualifier;
  const asked =
    storage === "buffer" ? options.sharedStd140BufferBlocks : options.sharedStd140UniformBlocks;
  return (
    !!asked && !!blockOf(variable) && (layout.packing === "std140" || layout.packing === "shared")
  );
}

const stageBit = (unit: Unit): number => 1 << STAGES.indexOf(unit.stage);

function addStage(database: Database, unit: Unit, isFirst: boolean, isLast: boolean): void {
  const bit = stageBit(unit);
  const isPipeline = ({ qualifier: { storage } }: Variable): boolean =>
    (storage === "input" && isFirst) || (storage === "output" && isLast);
  const visit = (start: Unit["items"][number]): void =>
    walkTree(start, (node) => {
      if (node.kind !== "symbol" && node.kind !== "member" && node.kind !== "index") return true;
      const { root, steps, computed } = accessOf(node);
      if (root.kind !== "symbol") visit(root);
      else if (isPipeline(root.variable)) addPipelineVariable(database, root.variable, bit);
      else if (isResourceStorage(root.variable.qualifier.storage))
        addUniform(database, root.variable, steps, bit);
      computed.forEach(visit);
      return false;
    });
  unit.items.forEach(visit);
  for (const variable of unit.globals) {
    if (isResourceStorage(variable.qualifier.storage)) {
      if (isActiveByLayout(variable, database.options)) addUniform(database, variable, [], 0);
    } else if (database.options.allIoVariables && isPipeline(variable)) {
      addPipelineVariable(database, variable, bit);
    }
  }
}

function entryText(entry: Entry): string {
  const { name, offset, glType, size, index, binding, stages } = entry;
  return (
    `${name}: offset ${offset}, type ${glType.toString(16)}, size ${size}, index ${index}, binding ${binding}, stages ${stages}` +
    (entry.counter === undefined ? "" : `, counter ${entry.counter}`) +
    (entry.members === undefined ? "" : `, numMembers ${entry.members}`) +
    (entry.arrayStride ? `, arrayStride ${entry.arrayStride}` : "") +
    (entry.topLevelArrayStride ? `, topLevelArrayStride ${entry.topLevelArrayStride}` : "")
  );
}

function sectionText(title: string, section: Section): string {
  return `${title} reflection:\n${[...section.values()].map((entry) => `${entryText(entry)}\n`).join("")}\n`;
}

function localSizeText({ stages }: Program): string {
  const modes = stages.find(({ stage }) => stage === "compute")?.modes;
  const sizes = Object.entries({
    X: modes?.localSizeX,
    Y: modes?.localSizeY,
    Z: modes?.localSizeZ,
  });
  return sizes
    .map(([axis, size = 1]) => (size > 1 ? `Local size ${axis}: ${size}\n` : ""))
    .join("");
}

export function listReflection(program: Program, options: ReflectionListOptions = {}): string {
  const database: Database = {
    options,
    uniforms: new Map(),
    uniformBlocks: new Map(),
    bufferVariables: new Map(),
    bufferBlocks: new Map(),
    inputs: new Map(),
    outputs: new Map(),
  };
  const { stages } = program;
  const [first, last] = options.intermediateIo
    ? [stages[0].stage, stages.at(-1)?.stage]
    : ["vertex", "fragment"];
  for (const unit of stages) {
    addStage(database, unit, unit.stage === first, unit.stage === last);
    if (options.allBlockVariables) continue;
    // As in the reference, a variable then counts for every stage from the first that uses it.
    for (const entry of [...database.uniforms.values(), ...database.bufferVariables.values()])
      entry.stages |= stageBit(unit);
  }
  for (const blocks of [database.uniformBlocks, database.bufferBlocks]) {
    for (const block of blocks.values()) block.counter = blocks.get(`${block.name}@count`)?.index;
  }
  return (
    sectionText("Uniform", database.uniforms) +
    sectionText("Uniform block", database.uniformBlocks) +
    sectionText("Buffer variable", database.bufferVariables) +
    sectionText("Buffer block", database.bufferBlocks) +
    sectionText("Pipeline input", database.inputs) +
    sectionText("Pipeline output", database.outputs) +
    localSizeText(program)
  );
}
