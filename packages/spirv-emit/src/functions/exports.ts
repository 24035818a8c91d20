/** A module for a SPIR-V linker, which has exported functions and no entry point. */
import { changed, type Signature, type Statement } from "@x/intermediate";
import { Capability, Decoration, encodeString, LinkageType } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { decorator } from "../decorations/qualifiers.js";
import { noSpirvForm } from "../messages.js";
import { addCapability, type Id } from "../module/index.js";
import { variableId } from "../variables/variable.js";

export function exportFunction(context: Context, id: Id, { name, at }: Signature): void {
  const { noLink, exports } = context.options;
  if (!noLink && !exports?.includes(name)) return;
  const isOverloaded = [...context.declaredFunctions.values()].some(
    (other) => other.id !== id && other.definition?.signature.name === name,
  );
  if (exports && isOverloaded)
    context.log.report(noSpirvForm, at, `an export of the overloaded '${name}'`);
  addCapability(context, Capability.Linkage);
  decorator(context, id)(Decoration.LinkageAttributes, [...encodeString(name), LinkageType.Export]);
}

/** No code runs before an exported function, so a global can start only at a constant. */
export function declareInitialized(context: Context, item: Statement): void {
  if (item.kind === "sequence") {
    for (const statement of item.statements) declareInitialized(context, statement);
  } else if (item.kind === "declaration") {
    if (item.initializer) declareInitialized(context, item.initializer);
  } else if (
    item.kind === "assign" &&
    item.left.kind === "symbol" &&
    item.right.kind === "constant"
  ) {
    const { variable } = item.left;
    context.variables.set(
      variable,
      variableId(context, changed(variable, { values: item.right.values })),
    );
  } else {
    context.log.report(
      noSpirvForm,
      item.at,
      "without an entry point, an initializer that is not constant",
    );
  }
}
