/** What the declarations so far have settled, for later ones to agree with. */
import {
  ANONYMOUS_PREFIX,
  type Layout,
  type Member,
  type Qualifier,
  type ReferenceType,
  type Signature,
  type StructType,
  type Target,
  type Type,
  type Variable,
} from "@x/intermediate";
import type { Availability } from "../../availability.js";
import type { BlockRow } from "../builtin-variables/blocks.js";
import type { Context } from "../context.js";
import type { Entry } from "../symbols.js";

export interface DeclarationState {
  /** What `layout(...) uniform;` and its like have set. */
  readonly defaults: Record<"uniform" | "buffer" | "shared" | "output", Layout>;
  /** Every `gl_` name that was looked up. */
  readonly builtIns: Map<string, Entry | null>;
  readonly builtInBlocks: Map<BlockRow, BuiltInBlock>;
  /** The built-in variables and members that may need an extension. */
  readonly gates: Map<Variable | Member, Availability>;
  /** The built-in variables that are among the unit's globals. */
  readonly listed: Set<Variable>;
  /** The built-in variables that the shader has changed, listed or not. */
  readonly claimed: Set<Variable>;
  /** Globals with a qualifier but no storage. They live in the entry point while only it uses them. */
  readonly entryLocals: Set<Variable>;
  readonly redeclared: Set<Variable>;
  /** The inputs, outputs and built-ins that an expression has named. */
  readonly used: Set<Variable | Member>;
  /** The arrays that take their size from the stage's layout. */
  readonly arrayedInterfaces: Variable[];
  readonly locations: Map<number, LocationUse>;
  /** The byte ranges taken in each atomic counter or transform feedback buffer, in order. */
  readonly byteRanges: Map<string, [start: number, end: number][]>;
  readonly nextCounterOffsets: Map<number, number>;
  readonly constantIds: Set<number>;
  /** Declared by `layout(buffer_reference) buffer Name;`, and not yet defined. */
  readonly forwardReferences: Set<ReferenceType>;
  readonly structMeasures: Map<StructType, Measure>;
  /** Each structure's copies, by layout. */
  readonly structLayouts: Map<StructType, Map<string, StructType>>;
  /** The qualifier that each `buffer_type` gives to the members of its type. */
  readonly bufferTypes: Map<Type, Qualifier>;
  readonly relaxedBlocks: Map<string, RelaxedBlock>;
  /** Rules that need the whole shader: the sizes that indices give, or a later layout. */
  readonly lateChecks: (() => void)[];
  /** The functions whose bodies have ended, and whether any other was called. */
  readonly wholeFunctions: Set<Signature>;
  callsAhead: boolean;
  /** Without a `precise` qualifier, the pass that spreads it is skipped. */
  hasPrecise: boolean;
  /** Whether a qualifier has forbidden reading. Until then, no read is checked. */
  hasUnreadable: boolean;
  anonymousCount: number;
  /** Whether `gl_FragColor` or `gl_FragData` was named. */
  hasLegacyOutput: boolean;
  /** The name of the first color output that was written. */
  firstColorOutput: string | null;
}

export function createDeclarationState(target: Target, stage: Context["stage"]): DeclarationState {
  const toSpirv = target.api !== "none";
  const matrix = "column_major";
  const capturable = stage === "vertex" || stage.startsWith("tessellation");
  return {
    defaults: {
      uniform: { matrix, packing: toSpirv ? "std140" : "shared" },
      buffer: { matrix, packing: toSpirv ? "std430" : "shared" },
      shared: { matrix, packing: "std430" },
      output:
        stage === "geometry" ? { stream: 0, xfbBuffer: 0 } : capturable ? { xfbBuffer: 0 } : {},
    },
    builtIns: new Map(),
    builtInBlocks: new Map(),
    gates: new Map(),
    listed: new Set(),
    claimed: new Set(),
    entryLocals: new Set(),
    redeclared: new Set(),
    used: new Set(),
    arrayedInterfaces: [],
    locations: new Map(),
    byteRanges: new Map(),
    nextCounterOffsets: new Map(),
    constantIds: new Set(),
    forwardReferences: new Set(),
    structMeasures: new Map(),
    structLayouts: new Map(),
    bufferTypes: new Map(),
    relaxedBlocks: new Map(),
    lateChecks: [],
    wholeFunctions: new Set(),
    callsAhead: false,
    hasPrecise: false,
    hasUnreadable: false,
    anonymousCount: 0,
    hasLegacyOutput: false,
    firstColorOutput: null,
  };
}

export function nextAnonymousName({ declarations }: Context): string {
  return `${ANONYMOUS_PREFIX}${declarations.anonymousCount++}`;
}

export interface BuiltInBlock {
  readonly variable: Variable;
  readonly type: StructType;
}

export interface Measure {
  readonly depth: number;
  readonly components: number;
  /** What a walk of the type visits: two members of one structure type count its members twice. */
  readonly members: number;
}

export interface RelaxedBlock {
  readonly variable: Variable;
  readonly type: StructType;
}

export interface LocationUse {
  /** A bit for each component. */
  components: number;
  /** What all variables in one location must have in common. */
  readonly signature: number;
}
