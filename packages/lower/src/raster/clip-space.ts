/** Converts the position that a vertex shader writes, after its entry point has run. */
import { FLOAT, unaryNode, type Statement, type Unit } from "@x/intermediate";
import { arithmetic, assign, element, float } from "../tree/build.js";
import { findBuiltIn } from "../tree/built-ins.js";
import { afterEntryPoint } from "../tree/functions.js";

/** "depth" maps z from -w..w to 0..w, and "y" negates y. */
export type ClipSpaceConversion = "none" | "depth" | "y" | "both";

export const negatesY = (conversion: ClipSpaceConversion): boolean =>
  conversion === "y" || conversion === "both";

/** Changes a linked vertex stage that writes a position, and gives any other as it is. */
export function convertClipSpace(unit: Unit, conversion: ClipSpaceConversion): Unit {
  const position =
    unit.stage === "vertex" && conversion !== "none" && findBuiltIn(unit, "Position");
  if (!position) return unit;
  const { at } = position;
  const [y, z, w] = [1, 2, 3].map((axis) => () => element({ ...position }, axis));
  const steps: Statement[] = [];
  if (conversion !== "y")
    steps.push(assign(z(), arithmetic(arithmetic(z(), "add", w()), "multiply", float(0.5, at))));
  if (negatesY(conversion)) steps.push(assign(y(), unaryNode(FLOAT, "negate", y(), at)));
  return afterEntryPoint(unit, steps);
}
