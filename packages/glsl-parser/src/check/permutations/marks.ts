/** Even a function that nothing calls can change a module: it may set a mode, or size an array. */
import { containsType, type Type, type Unit } from "@x/intermediate";
import type { Context } from "../context.js";
import { isBuiltInName } from "../names.js";
import type { Entry } from "../symbols.js";
import { isUnsized } from "../types/array-sizes.js";
import { checkItem } from "../unit.js";
import type { Step } from "./plan.js";

/** An index gives a size to an array that has none, even through a reference. */
const growsWithUse = (type: Type): boolean => isUnsized(type) || type.kind === "reference";

function isUnchangedByUse(entry: Entry | null): boolean {
  switch (entry?.kind) {
    case "variable":
    case "member": {
      const { qualifier, type } = entry.variable;
      const isFixed = qualifier.storage === "const" || qualifier.storage === "uniform";
      return isFixed && !containsType(type, growsWithUse);
    }
    case "type":
      return !containsType(entry.type, growsWithUse);
    case "functions":
      return !entry.overloads.some(({ signature }) =>
        containsType(signature.returnType, growsWithUse),
      );
    default:
      return true;
  }
}

/** Checks a function, and tells whether all that came of it is the function itself. */
export function checkLeavesNoMark(context: Context, { item, outline }: Step): boolean {
  const { unit, declarations, log } = context;
  const { callsAhead, hasPrecise, lateChecks } = declarations;
  const reports = log.warningCount + lateChecks.length;
  let usesUnit = false;
  // The rules that read or change the unit are many, and none of them need know of this.
  context.unit = new Proxy(unit, {
    get(_, key: keyof Unit) {
      usesUnit ||= key !== "items";
      return unit[key];
    },
    set: (_, key, value) => (usesUnit = Reflect.set(unit, key, value)),
  });
  declarations.callsAhead = declarations.hasPrecise = false;
  checkItem(context, item);
  const isMarked = usesUnit || declarations.callsAhead || declarations.hasPrecise;
  context.unit = unit;
  declarations.callsAhead ||= callsAhead;
  declarations.hasPrecise ||= hasPrecise;
  return (
    !isMarked &&
    log.errorCount === 0 &&
    log.warningCount + lateChecks.length === reports &&
    outline.names.every(
      (name) => !isBuiltInName(name) && isUnchangedByUse(context.symbols.find(name)),
    )
  );
}
