/** The structures that HLSL declares for ray tracing. */
import { NO_POSITION } from "@x/diagnostics";
import { scalarOrVectorType, type Type } from "@x/intermediate";
import { type Context, inScope } from "../context.js";
import { createTraits } from "../declarations/traits.js";
import { internObject } from "./builtin.js";
import { unqualified } from "./resolve.js";
import { addField, createStruct } from "./structs.js";
import { setEntity } from "../symbols.js";

/** Every field is a float or a vector of this many. */
const FIELDS = {
  RayDesc: { Origin: 3, TMin: 1, Direction: 3, TMax: 1 },
  BuiltInTriangleIntersectionAttributes: { barycentrics: 2 },
};

export function builtinStruct(context: Context, name: keyof typeof FIELDS): Type {
  return internObject(context, name, () => {
    const info = inScope(context, context.globalScope, () =>
      createStruct(context, name, NO_POSITION),
    );
    for (const [field, size] of Object.entries(FIELDS[name])) {
      const type = unqualified(scalarOrVectorType("float", size));
      const index = addField(info, field, type, createTraits(), NO_POSITION);
      setEntity(info.scope, field, { kind: "field", owner: info, index, bits: null });
    }
    return unqualified(info.type);
  }).type;
}
