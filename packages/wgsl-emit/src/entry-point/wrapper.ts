/** The entry point: it copies the inputs in, calls the source's, and returns the outputs. */
import { add, lacking, needLimit, type Context } from "../context.js";
import { emitValue } from "../expressions/expression.js";
import { emitBody } from "../functions.js";
import { AXES, workgroupSize } from "../globals/overrides.js";
import { atModuleScope } from "../globals/variables.js";
import type { WgslLocation } from "../module.js";
import { NameSpace } from "../names.js";
import { construct, identifier, invoke, member, swizzle } from "../syntax/expression.js";
import { printExpression } from "../syntax/print-expression.js";
import type { Field } from "../syntax/statement.js";
import { declareStructure } from "../types.js";
import { interfaceMembers, type Member } from "./slots.js";

export interface EntryPoint {
  readonly inputs: WgslLocation[];
  readonly outputs: WgslLocation[];
}

/** Returns the structure's name, and its fields. */
function declareMembers(
  context: Context,
  suffix: string,
  members: readonly Member[],
): [string, Field[]] {
  const space = new NameSpace();
  const fields = members.map(({ name, attributes, type }) => ({
    attributes,
    name: space.claim(name.replaceAll("]", "")),
    type,
  }));
  const { stage } = context.unit;
  return [
    declareStructure(context, stage[0].toUpperCase() + stage.slice(1) + suffix, fields),
    fields,
  ];
}

function checkModes(context: Context): void {
  const { modes } = context.unit;
  if (modes.transformFeedback) lacking(context, "transform feedback");
  if (modes.interlock) lacking(context, "fragment shader interlock");
  const writesMemory = [...context.usage.uses].some(
    ([{ qualifier }, uses]) =>
      ["buffer", "uniform"].includes(qualifier.storage) &&
      (uses.has("written") || uses.has("atomic")),
  );
  if (modes.earlyFragmentTests && writesMemory)
    lacking(context, "way to force early fragment tests before writes to memory");
}

function workgroupAttribute(context: Context): string {
  const computed = context.unit.globals.find(
    ({ qualifier }) => qualifier.builtIn === "WorkgroupSize",
  )?.specExpression;
  const vector = computed && atModuleScope(context, () => emitValue(context, computed));
  const values = vector ? AXES.map((_, i) => swizzle(vector, [i])) : workgroupSize(context);
  const { modes } = context.unit;
  const sizes = AXES.map((axis) => {
    // A constant with the same id may have given the override another default.
    const id = String(modes[`localSize${axis}Id`]);
    return (
      context.overrides.find(({ key }) => key === id)?.default ?? modes[`localSize${axis}`] ?? 1
    );
  });
  AXES.forEach((axis, i) => needLimit(context, `maxComputeWorkgroupSize${axis}`, sizes[i]));
  needLimit(context, "maxComputeInvocationsPerWorkgroup", sizes[0] * sizes[1] * sizes[2]);
  needLimit(context, "maxComputeWorkgroupStorageSize", context.workgroupBytes);
  if (sizes.includes(0)) lacking(context, "empty workgroups");
  return printExpression(construct("@workgroup_size", values));
}

export function emitEntryPoint(context: Context, name: string): EntryPoint {
  const { unit, at } = context;
  checkModes(context);
  if (context.workgroupBytes > 0 && unit.stage !== "compute")
    lacking(context, "workgroup memory outside compute shaders");
  const [inputs, outputs] = [
    interfaceMembers(context, "input"),
    interfaceMembers(context, "output"),
  ];
  const parameters: Field[] = [];
  let result: string | undefined;
  context.at = at;
  const body = emitBody(context, null, () => {
    if (inputs.length > 0) {
      const [type, fields] = declareMembers(context, "Input", inputs);
      const input = context.names.local("input");
      parameters.push({ name: input, type });
      inputs.forEach(({ receive }, i) => receive(member(identifier(input), fields[i].name)));
    }
    const main = context.functionNames.get(unit.entryPointFunction);
    if (main) add(context, { kind: "call", call: invoke(main, []) });
    if (outputs.length === 0) return;
    [result] = declareMembers(context, "Output", outputs);
    add(context, {
      kind: "return",
      value: construct(
        result,
        outputs.map(({ give }) => give()),
      ),
    });
  });
  const attributes = [
    `@${unit.stage}`,
    ...(unit.stage === "compute" ? [workgroupAttribute(context)] : []),
  ];
  context.items.push({ kind: "function", attributes, name, parameters, result, body, at });
  const locationsOf = (members: readonly Member[]): WgslLocation[] =>
    members.flatMap(({ location }) => location ?? []);
  return { inputs: locationsOf(inputs), outputs: locationsOf(outputs) };
}
