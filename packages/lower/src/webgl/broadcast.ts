/** Under `GL_EXT_draw_buffers`, `gl_FragColor` goes to every target. */
import { symbolNode, type Unit } from "@x/intermediate";
import { assign, range } from "../tree/build.js";
import { interfaceVariable, withGlobals } from "../tree/built-ins.js";
import { afterEntryPoint } from "../tree/functions.js";

export function broadcastFragColor(unit: Unit, targets: number): Unit {
  const color = unit.globals.find(({ name }) => name === "gl_FragColor");
  if (!color || !unit.extensions.includes("GL_EXT_draw_buffers")) return unit;
  const { name, type, at } = color;
  const copies = range(targets)
    .slice(1)
    .map((location) =>
      interfaceVariable(
        `${name}_${location}`,
        type,
        { storage: "output", layout: { location } },
        at,
      ),
    );
  return withGlobals(
    afterEntryPoint(
      unit,
      copies.map((copy) => assign(copy, symbolNode(color, at))),
    ),
    ...copies,
  );
}
