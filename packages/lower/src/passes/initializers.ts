/** Moves the initializers of globals to the start of the entry point, so that all code is in functions. */
import { isFunction, type Statement, type Unit } from "@x/intermediate";
import { beforeEntryPoint } from "../tree/functions.js";

export function moveInitializers(unit: Unit): Unit {
  const initializers = unit.items.filter((item): item is Statement => !isFunction(item));
  return beforeEntryPoint({ ...unit, items: unit.items.filter(isFunction) }, initializers);
}
