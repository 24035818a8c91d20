/** Everything that one run of the checker knows. */
import type { Log } from "@x/diagnostics/internal";
import type { Profile, ResourceLimits, Stage, Target, Unit } from "@x/intermediate/internal";
import type { Extension } from "../extensions.js";
import type { GlslCheckOptions } from "./options.js";
import type { SymbolTable } from "./symbols.js";

export interface Context {
  readonly log: Log;
  readonly unit: Unit;
  readonly version: number;
  readonly profile: Profile;
  readonly es: boolean;
  readonly stage: Stage;
  readonly target: Target;
  readonly options: GlslCheckOptions;
  readonly limits: ResourceLimits;
  /** Whether precision qualifiers mean something: in ESSL, and for Vulkan. */
  readonly usesPrecision: boolean;
  /** The extensions that are on at this point of the source. */
  readonly extensions: Map<Extension, "enable" | "warn">;
  readonly symbols: SymbolTable;
  loopDepth: number;
  switchDepth: number;
}
