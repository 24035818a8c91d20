/** The constants that HLSL declares for ray tracing and `Barrier`, and the scopes of `vk::ReadClock`. */
import { NO_POSITION } from "@x/diagnostics";
import {
  CONSTANT,
  createVariable,
  UINT,
  type Scalar,
  type Type,
  type Variable,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { VariableEntity } from "../symbols.js";

const VALUES: Readonly<Record<string, number>> = {
  RAY_FLAG_NONE: 0,
  RAY_FLAG_FORCE_OPAQUE: 0x1,
  RAY_FLAG_FORCE_NON_OPAQUE: 0x2,
  RAY_FLAG_ACCEPT_FIRST_HIT_AND_END_SEARCH: 0x4,
  RAY_FLAG_SKIP_CLOSEST_HIT_SHADER: 0x8,
  RAY_FLAG_CULL_BACK_FACING_TRIANGLES: 0x10,
  RAY_FLAG_CULL_FRONT_FACING_TRIANGLES: 0x20,
  RAY_FLAG_CULL_OPAQUE: 0x40,
  RAY_FLAG_CULL_NON_OPAQUE: 0x80,
  RAY_FLAG_SKIP_TRIANGLES: 0x100,
  RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES: 0x200,
  RAY_FLAG_FORCE_OMM_2_STATE: 0x400,
  COMMITTED_NOTHING: 0,
  COMMITTED_TRIANGLE_HIT: 1,
  COMMITTED_PROCEDURAL_PRIMITIVE_HIT: 2,
  CANDIDATE_NON_OPAQUE_TRIANGLE: 0,
  CANDIDATE_PROCEDURAL_PRIMITIVE: 1,
  HIT_KIND_NONE: 0,
  HIT_KIND_TRIANGLE_FRONT_FACE: 0xfe,
  HIT_KIND_TRIANGLE_BACK_FACE: 0xff,
  UAV_MEMORY: 0x1,
  GROUP_SHARED_MEMORY: 0x2,
  NODE_INPUT_MEMORY: 0x4,
  NODE_OUTPUT_MEMORY: 0x8,
  ALL_MEMORY: 0xf,
  GROUP_SYNC: 0x1,
  GROUP_SCOPE: 0x2,
  DEVICE_SCOPE: 0x4,
  "vk::CrossDeviceScope": 0,
  "vk::DeviceScope": 1,
  "vk::WorkgroupScope": 2,
  "vk::SubgroupScope": 3,
  "vk::InvocationScope": 4,
  "vk::QueueFamilyScope": 5,
};

export function constantEntity(
  name: string,
  type: Type,
  scalars: readonly Scalar[],
): VariableEntity {
  const variable: Variable = createVariable(name, type, CONSTANT, "none", NO_POSITION);
  variable.values = scalars;
  return { kind: "variable", variable };
}

let values: Map<string, number> | undefined;

export function builtinConstant({ scope, name }: syntax.QualifiedName): VariableEntity | null {
  const key = scope?.name === "vk" ? `vk::${name}` : name;
  const value = (values ??= new Map(Object.entries(VALUES))).get(key);
  return value === undefined ? null : constantEntity(key, UINT, [value]);
}
