/** The entry point: it copies the inputs in, initializes globals, calls the source's, and returns the outputs. */
import { braced, call } from "../code.js";
import { lacking, type Context } from "../context.js";
import { emitBody } from "../functions.js";
import type { WgslLocation } from "../module.js";
import { NameSpace } from "../names.js";
import { emitStatement } from "../statements/statement.js";
import { declareStructure } from "../types.js";
import { workgroupSize } from "./built-ins.js";
import { interfaceSlots, type Slot } from "./interface.js";

export interface EntryPoint {
  readonly code: string;
  readonly inputs: WgslLocation[];
  readonly outputs: WgslLocation[];
}

/** HLSL may declare a built-in with fewer components than it has. */
function converted(code: string, from: string, to: string): string {
  if (from === to) return code;
  const sizeOf = (type: string): number => Number(/^vec(\d)/.exec(type)?.[1] ?? 1);
  return `${to}(${sizeOf(to) < sizeOf(from) ? `${code}.${"xyzw".slice(0, sizeOf(to))}` : code})`;
}

/** Returns the structure's name, and its members' names. */
function declareSlots(
  context: Context,
  suffix: string,
  slots: readonly Slot[],
): [string, string[]] {
  const space = new NameSpace();
  const fields = slots.map(({ name }) => space.claim(name.replace(/\]/g, "")));
  const { stage } = context.unit;
  const lines = slots.map(({ attributes, type }, i) => `${attributes} ${fields[i]}: ${type}`);
  return [
    declareStructure(context, stage[0].toUpperCase() + stage.slice(1) + suffix, lines),
    fields,
  ];
}

function locationsOf(slots: readonly Slot[]): WgslLocation[] {
  return slots.flatMap(({ name, location, type }) =>
    location === undefined ? [] : [{ name, location, type }],
  );
}

function checkModes(context: Context): void {
  const { modes } = context.unit;
  if (modes.transformFeedback) lacking(context, "transform feedback");
  if (modes.interlock) lacking(context, "fragment shader interlock");
  if (
    modes.earlyFragmentTests &&
    [...context.usage.written].some(({ qualifier }) =>
      ["buffer", "uniform"].includes(qualifier.storage),
    )
  ) {
    lacking(context, "way to force early fragment tests before writes to memory");
  }
}

export function emitEntryPoint(context: Context, name: string): EntryPoint {
  const { unit } = context;
  checkModes(context);
  const body = emitBody(context, () => {
    for (const item of unit.items) if (item.kind !== "function") emitStatement(context, item);
    const main = context.functionNames.get(unit.entryPointFunction);
    if (main) context.block.push(`${main}();`);
  });
  const [inputs, outputs] = [interfaceSlots(context, "input"), interfaceSlots(context, "output")];

  let head = `fn ${name}()`;
  let copies: string[] = [];
  if (inputs.length > 0) {
    const [type, fields] = declareSlots(context, "Input", inputs);
    const input = context.names.local("input");
    head = `fn ${name}(${input}: ${type})`;
    copies = inputs.flatMap(({ variable, type }, i) =>
      variable
        ? [`${variable.text} = ${converted(`${input}.${fields[i]}`, type, variable.type)};`]
        : [],
    );
  }
  if (outputs.length > 0) {
    const [type] = declareSlots(context, "Output", outputs);
    const values = outputs.map(({ variable, type }) =>
      variable ? converted(variable.text, variable.type, type) : `${type}()`,
    );
    head += ` -> ${type}`;
    body.push(`return ${call(type, values)};`);
  }
  const size =
    unit.stage === "compute" ? ` ${call("@workgroup_size", workgroupSize(context))}` : "";
  const code = [`@${unit.stage}${size}`, ...braced(head, [...copies, ...body])].join("\n");
  return { code, inputs: locationsOf(inputs), outputs: locationsOf(outputs) };
}
