/** Links as WebGL does: stages meet by name, and what the code never mentions is inactive. */
import type { Unit } from "@x/intermediate";
import { linkAndAssign, type LinkResult } from "../link.js";
import type { LinkOptions } from "../options.js";
import { assignWebGlInterface } from "./assign.js";

/** Like `link`, but it gives locations and bindings that hold for the whole program. */
export function linkWebGl(units: readonly Unit[], options: LinkOptions = {}): LinkResult {
  return linkAndAssign(units, { ...options, validateInterfaces: true }, (stages) =>
    assignWebGlInterface(stages, typeof options.defaultSet === "number" ? options.defaultSet : 0),
  );
}
