/**
 * The parameters of ray-tracing shaders, and a mesh shader's payload. They are not copied but used
 * in place, because `IgnoreHit` and its kin end a shader without returning from it.
 */
import {
  createVariable,
  TEMPORARY,
  withStorage,
  type Stage,
  type Storage,
  type Variable,
} from "@x/intermediate";
import type { Context } from "../context.js";
import type { Traits } from "../declarations/traits.js";
import { badEntryParameter } from "./messages.js";

/** The storage of an `inout` parameter, then of an `in` one. */
const STORAGES: Partial<Record<Stage, readonly [Storage | null, Storage | null]>> = {
  "ray-generation": [null, null],
  intersection: [null, null],
  "any-hit": ["rayPayloadIn", "hitAttribute"],
  "closest-hit": ["rayPayloadIn", "hitAttribute"],
  miss: ["rayPayloadIn", null],
  callable: ["callableDataIn", null],
  mesh: [null, "taskPayloadShared"],
};

export function isPayload({ stage }: Context, { keywords }: Traits): boolean {
  return stage === "mesh" ? keywords.includes("payload") : stage in STORAGES;
}

/** Vulkan's hit attributes are read-only, while a parameter may be written: they alone are copied. */
export function hitAttributes({ unit }: Context): Variable | undefined {
  return unit.globals.find(({ qualifier }) => qualifier.storage === "hitAttribute");
}

export function payloadVariable(context: Context, parameter: Variable): Variable {
  const { name, type, qualifier, precision, at } = parameter;
  const { globals } = context.unit;
  const storage = STORAGES[context.stage]?.[qualifier.storage.endsWith("out") ? 0 : 1];
  if (!storage || globals.some((other) => other.qualifier.storage === storage)) {
    context.log.report(
      badEntryParameter,
      at,
      name,
      `the one payload or set of attributes that a ${context.stage} shader takes`,
    );
    return parameter;
  }
  const variable = createVariable(name, type, withStorage(TEMPORARY, storage), precision, at);
  globals.push(variable);
  return storage === "hitAttribute" ? parameter : variable;
}
