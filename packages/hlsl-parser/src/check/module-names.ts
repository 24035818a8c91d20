/** The names that DXC gives buffers in a module, which engines' reflection looks for. */
import {
  hasMembers,
  innermostElement,
  isAnonymous,
  isNumeric,
  withLayout,
  type Type,
  type Variable,
} from "@x/intermediate";
import type { Context } from "./context.js";
import { isResource } from "./types/buffers.js";
import { spellType } from "./types/spell.js";

/** What the source calls a resource. A counter has only DXC's name. */
export function shownName(variable: Variable): string {
  const { name, type } = variable;
  if (variable.role === "counter") return `counter.var.${name.slice(0, -"@count".length)}`;
  return isAnonymous(variable) && hasMembers(type) ? type.name : name;
}

/** `v4float`, `mat4v4float`, or the name of a structure. */
function elementName(context: Context, type: Type): string {
  if (!isNumeric(type)) return spellType(context, type);
  const scalar = type.scalar === "float16" ? "half" : type.scalar;
  if (type.kind === "scalar") return scalar;
  return `${type.kind === "matrix" ? `mat${type.columns}` : ""}v${type.rows}${scalar}`;
}

function blockName(context: Context, variable: Variable): string {
  const object = context.objects.get(innermostElement(variable.type));
  if (!object) return isAnonymous(variable) ? shownName(variable) : "ACSBuffer.counter";
  if (object.kind === "byteAddressBuffer" || object.kind === "rayQuery") return object.name;
  const kind = variable.qualifier.layout.pushConstant ? "PushConstant" : object.name;
  return `${kind}.${elementName(context, object.element)}`;
}

export function nameAsDxc(context: Context): void {
  for (const variable of context.unit.globals) {
    const element = innermostElement(variable.type);
    if (!isResource(element)) continue;
    variable.qualifier = withLayout(variable.qualifier, {
      variableName: shownName(variable).replace(/(\w+::)+/, ""),
      blockName: element.kind === "block" ? `type.${blockName(context, variable)}` : undefined,
    });
  }
}
