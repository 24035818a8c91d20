/** A uniform or buffer of one name is one resource in all stages. */
import {
  blockOf,
  displayName,
  isResourceStorage,
  linkKey,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { shareArraySizes } from "../array-sizes.js";
import { declarationDifference, sharedComparison } from "../compare.js";
import type { LinkLog } from "../log.js";
import { mismatchedDeclaration } from "../messages.js";
import type { LinkOptions } from "../options.js";

export interface Declared {
  readonly unit: Unit;
  readonly variable: Variable;
}

export function reportMismatch(
  here: Declared,
  there: Declared,
  difference: string,
  log: LinkLog,
): void {
  const [site, other] = [here, there].map(({ unit, variable }) => ({ unit, at: variable.at }));
  log.conflict(mismatchedDeclaration, site, other, displayName(here.variable), difference);
}

export function checkUniforms(stages: readonly Unit[], options: LinkOptions, log: LinkLog): void {
  const earlier = new Map<string, Declared[]>();
  for (const unit of stages) {
    const hasPrecision =
      unit.profile === "es" && unit.target.api === "none" && !options.ignorePrecision;
    for (const variable of unit.globals) {
      const { storage, layout } = variable.qualifier;
      // Each stage has its own push constants and shader record.
      if (!isResourceStorage(storage) || layout.pushConstant || layout.shaderRecord) continue;
      // In HLSL the buffers of one type share their block's name.
      const name = unit.language === "hlsl" ? displayName(variable) : linkKey(variable);
      const key = `${layout.set ?? 0} ${name}`;
      const others = earlier.get(key) ?? [];
      // The reference lets a block's members differ in precision, which ESSL 300 forbids.
      const rules = sharedComparison(hasPrecision && !(unit.version > 300 && blockOf(variable)));
      const difference = others[0] && declarationDifference(variable, others[0].variable, rules);
      if (difference) {
        reportMismatch({ unit, variable }, others[0], difference, log);
        continue;
      }
      for (const other of others) shareArraySizes(variable.type, other.variable.type);
      earlier.set(key, [...others, { unit, variable }]);
    }
  }
}
