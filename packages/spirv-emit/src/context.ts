/** What the emitter knows while it writes one unit. */
import { Log, NO_POSITION, type Position } from "@x/diagnostics";
import {
  hasFeature,
  type Expression,
  type FunctionDefinition,
  type NumericType,
  type StructType,
  type Unit,
  type Variable,
} from "@x/intermediate";
import type { InlineInstruction } from "@x/spirv/encoding";
import type { Locator } from "./debug/locator.js";
import type { Writes } from "./functions/argument-order.js";
import type { Heaps } from "./heaps/state.js";
import { type Block, type FunctionCode, type Id, Module, type SpvType } from "./module/index.js";
import type { DebugWriter } from "./debug/writer.js";
import type { EmitOptions } from "./options.js";
import type { ForwardReference } from "./types/references.js";

export interface DeclaredFunction {
  readonly id: Id;
  /** Null for the entry point. */
  readonly definition: FunctionDefinition | null;
  readonly returnType: SpvType;
  readonly parameters: readonly Id[];
  readonly code: FunctionCode;
  /** Copies of it for other parameter types, by the id of their function type. */
  readonly variants: Map<Id, DeclaredFunction>;
}

export interface LoweredStruct {
  /** By member of the tree: its index in SPIR-V, or -1 where it is left out. */
  readonly memberIndexes: readonly number[];
  /** One type for each layout, by `layoutKey`. */
  readonly types: Map<number, SpvType>;
}

export class Context extends Module {
  readonly unit: Unit;
  readonly options: EmitOptions;
  readonly log: Log;
  readonly vulkanMemoryModel: boolean;
  /** Whether the unit treats resources as values, which legalization will mend. */
  readonly isLegalized: boolean;
  /** Whether an atomic operation or a barrier has the device as its scope. */
  hasDeviceScope = false;
  /** What is being written, for errors. */
  at: Position = NO_POSITION;
  override debug: DebugWriter | null = null;
  locator: Locator | null = null;
  /** Whether the source spells a type, an instruction or a decoration in SPIR-V's own numbers. */
  spellsSpirv = false;
  readonly inlineInstructions: InlineInstruction[] = [];

  readonly variables = new Map<Variable, Id>();
  /** The parameters whose id is their value. */
  readonly valueParameters = new Set<Variable>();
  /** The variables that the entry point lists. */
  readonly interfaceIds: Id[] = [];
  readonly numericTypes = new Map<NumericType, SpvType>();
  structs = new Map<StructType, LoweredStruct>();
  readonly typeParameters = new Map<Expression, Id>();
  structNesting = 0;
  /** How many specialization constants are waiting for one that they are computed from. */
  constantNesting = 0;
  /** Some type holds a vector as an array, which OpCopyLogical cannot convert. */
  hasSpreadMatrices = false;
  /** The pointer types of buffer references, by their block or its name. */
  readonly references = new Map<string | StructType, SpvType>();
  /** The references whose pointer is declared, but not yet defined. */
  readonly forwardReferences: ForwardReference[] = [];

  heaps: Heaps | null = null;

  /** By mangled name. */
  readonly declaredFunctions = new Map<string, DeclaredFunction>();
  /** Every variant of a function, in the order of their first calls. */
  readonly variants: DeclaredFunction[] = [];
  /** What each function writes itself, found when first asked for. */
  readonly functionWrites = new Map<FunctionDefinition, Writes>();
  currentFunction: DeclaredFunction | null = null;
  breakTarget: Block | null = null;
  continueTarget: Block | null = null;

  constructor(unit: Unit, options: EmitOptions) {
    super(unit.target.spirvVersion);
    this.unit = unit;
    this.options = options;
    this.log = new Log(unit.sources);
    this.vulkanMemoryModel = unit.modes.useVulkanMemoryModel === true;
    this.isLegalized = hasFeature(unit, "resourceValues");
    this.replicateComposites = unit.modes.useReplicatedComposites === true;
  }
}

/** Notes the place in the source that the next instructions come from. */
export function markPosition(context: Context, at: Position): void {
  if (at === NO_POSITION) return;
  context.at = at;
  context.debug?.markPosition?.(at);
}
