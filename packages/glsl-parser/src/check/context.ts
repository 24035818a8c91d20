/** Everything that one run of the checker knows. */
import type { Log } from "@x/diagnostics";
import type {
  BuiltinOperation,
  Profile,
  ResourceLimits,
  Stage,
  Target,
  Unit,
  Variable,
} from "@x/intermediate";
import type { Recorder } from "@x/semantics";
import type { Extension } from "../extensions.js";
import type { DeclarationState } from "./declarations/state.js";
import type { Chain } from "./expressions/binary.js";
import type { FunctionState } from "./functions/state.js";
import type { GlslCheckOptions } from "./options.js";
import type { SymbolTable } from "./symbols.js";
import type { WebGlRules } from "./webgl/rules.js";
import type { Variety } from "./variety.js";

export interface Context {
  readonly log: Log;
  unit: Unit;
  readonly version: number;
  readonly profile: Profile;
  readonly es: boolean;
  readonly stage: Stage;
  readonly target: Target;
  /** Whether a browser's rules hold. The target is then "none". */
  readonly webgl: boolean;
  readonly webGlRules: WebGlRules | null;
  /** Whether loose uniforms gather in a block, and samplers leave structures. */
  readonly gathersUniforms: boolean;
  readonly variety: Variety;
  readonly options: GlslCheckOptions;
  readonly limits: ResourceLimits;
  /** Whether precision qualifiers mean something: in ESSL, and for Vulkan. */
  readonly usesPrecision: boolean;
  /** The extensions that are on at this point of the source. */
  readonly extensions: Map<Extension, "enable" | "warn">;
  /** Whether an extension is on that lets small types be stored. It saves asking at each operator. */
  storesSmallTypes: boolean;
  /** Set when a tool wants to know what each node turned out to be. */
  readonly recorder: Recorder | null;
  readonly symbols: SymbolTable;
  readonly declarations: DeclarationState;
  /** Null outside a function's body. */
  function: FunctionState | null;
  loopDepth: number;
  switchDepth: number;
  /** How many loops, branches and switches enclose this point. */
  controlFlowDepth: number;
  /** The indices of the enclosing `for` loops, which ESSL 100 may restrict. */
  readonly loopIndices: Variable[];
  /** The operators whose left operands are being checked, innermost last. */
  readonly chains: Chain[];
  /** The interlock functions called so far. */
  readonly interlockCalls: Set<BuiltinOperation>;
}
