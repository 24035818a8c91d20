/** Built-in variables are private variables, which the entry point fills and reads. */
import type { BuiltIn, Stage, Variable } from "@x/intermediate";
import { call } from "../code.js";
import { lacking, type Context } from "../context.js";
import { plainPlace, type Place } from "../expressions/place.js";
import { declareOverride, declarePrivate } from "../globals/variables.js";

/** WGSL's name for the built-in, and its type. */
type Row = readonly [name: string, type: string];
type Rows = Partial<Record<BuiltIn, Row>>;

const POSITION: Row = ["position", "vec4f"];
const SAMPLE_MASK: Row = ["sample_mask", "u32"];

export const BUILT_INS: Partial<Record<Stage, { input: Rows; output: Rows }>> = {
  vertex: {
    input: { VertexIndex: ["vertex_index", "u32"], InstanceIndex: ["instance_index", "u32"] },
    output: { Position: POSITION },
  },
  fragment: {
    input: {
      FragCoord: POSITION,
      FrontFacing: ["front_facing", "bool"],
      SampleId: ["sample_index", "u32"],
      SampleMask: SAMPLE_MASK,
    },
    output: { FragDepth: ["frag_depth", "f32"], SampleMask: SAMPLE_MASK },
  },
  compute: {
    input: {
      LocalInvocationId: ["local_invocation_id", "vec3u"],
      LocalInvocationIndex: ["local_invocation_index", "u32"],
      GlobalInvocationId: ["global_invocation_id", "vec3u"],
      WorkgroupId: ["workgroup_id", "vec3u"],
      NumWorkgroups: ["num_workgroups", "vec3u"],
    },
    output: {},
  },
};

export function workgroupSize(context: Context): string[] {
  const { modes } = context.unit;
  return (["X", "Y", "Z"] as const).map((axis) => {
    const [size, id] = [`${modes[`localSize${axis}`] ?? 1}u`, modes[`localSize${axis}Id`]];
    return id === undefined
      ? size
      : `u32(${declareOverride(context, `workgroupSize${axis}`, id, "u32", size)})`;
  });
}

export function builtInKey(storage: string, builtIn: string): string {
  return `@${storage} ${builtIn}`;
}

/** `declared` is a variable, or a member of `gl_PerVertex`. */
export function builtInPlace(
  context: Context,
  declared: Pick<Variable, "name" | "type" | "qualifier">,
): Place {
  const { name, type, qualifier } = declared;
  const storage = qualifier.storage === "output" ? "output" : "input";
  const builtIn = qualifier.builtIn?.replace(/^FragDepth.*/, "FragDepth") as BuiltIn;
  if (builtIn === "WorkgroupSize") return plainPlace(call("vec3u", workgroupSize(context)), type);
  const key = builtInKey(storage, builtIn);
  const known = context.places.get(key);
  if (known) return known;
  if (!BUILT_INS[context.unit.stage]?.[storage][builtIn])
    lacking(
      context,
      `built-in ${storage} like ${name.startsWith("gl_") ? name : builtIn} in its core`,
    );
  const place = declarePrivate(context, name, { type, values: null });
  context.places.set(key, place);
  return place;
}
