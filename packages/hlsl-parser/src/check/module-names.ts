/** The names and types that DXC records for resources, which engines' reflection looks for. */
import {
  changeQualifier,
  hasMembers,
  innermostElement,
  isAnonymous,
  isNumeric,
  simpleType,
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

const USER_TYPE_DECORATION = 5636;

/** `cbuffer`, `rwbyteaddressbuffer` or `texture2d:<float4>`. Null for what DXC leaves without one. */
function userType(context: Context, variable: Variable): string | null {
  const element = innermostElement(variable.type);
  if (isAnonymous(variable))
    return variable.qualifier.storage === "uniform" ? "cbuffer" : "tbuffer";
  if (variable.role === "counter" || element.kind.startsWith("sampler")) return null;
  return spellType(context, element).replace(
    /^(\w+)(<?)/,
    (_, name: string, angle: string) => name.toLowerCase() + (angle && ":<"),
  );
}

export function recordUserTypes(context: Context): void {
  const { globals, spirvExtensions } = context.unit;
  for (const variable of globals) {
    const value = isResource(innermostElement(variable.type)) && userType(context, variable);
    if (!value) continue;
    const operands = [{ kind: "literal", type: simpleType("string"), value }] as const;
    const decorations = [
      ...(variable.qualifier.decorations ?? []),
      { form: "string", decoration: USER_TYPE_DECORATION, operands } as const,
    ];
    variable.qualifier = changeQualifier(variable.qualifier, { decorations });
    // The first brings OpDecorateString to SPIR-V before 1.4.
    spirvExtensions.push("SPV_GOOGLE_hlsl_functionality1", "SPV_GOOGLE_user_type");
  }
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
