/** Adding a qualifier to a variable that is already declared: `invariant a, b;`. */
import type { Where } from "@x/diagnostics";
import { changeQualifier, Flag, withFlags, type Qualifier } from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { isBuiltInName, lookupName } from "../names.js";
import { firstQualifierWord } from "../qualifiers/keywords.js";
import { misplacedQualifier } from "../qualifiers/messages.js";
import type { Written } from "../qualifiers/read.js";
import type { MemberEntry, VariableEntry } from "../symbols.js";
import { claimBuiltIn, objectOf, checkGate } from "../uses.js";
import * as messages from "./messages.js";
import { layoutFields, layoutWord } from "./places.js";
import { checkConstantId } from "./resources.js";
import { checkInvariant } from "./storage.js";

const ADDABLE = Flag.invariant | Flag.precise;

const BUILT_IN_OUTPUTS =
  "gl_Position gl_PointSize gl_ClipDistance gl_CullDistance gl_TessLevelOuter gl_TessLevelInner " +
  "gl_PrimitiveID gl_Layer gl_ViewportIndex gl_FragDepth gl_SampleMask gl_ClipVertex gl_FrontColor " +
  "gl_BackColor gl_FrontSecondaryColor gl_BackSecondaryColor gl_TexCoord gl_FogFragCoord gl_FragColor gl_FragData";

function unaddableWord({ qualifier, precision }: Written): string | undefined {
  const field = layoutFields(qualifier.layout).find((name) => name !== "constantId");
  return (
    firstQualifierWord(changeQualifier(qualifier, { flags: qualifier.flags & ~ADDABLE })) ??
    (field && layoutWord(qualifier.layout, field)) ??
    (precision === "none" ? undefined : precision)
  );
}

function addQualifier(
  context: Context,
  entry: VariableEntry | MemberEntry,
  added: Qualifier,
  where: Where,
): void {
  const object = objectOf(entry);
  if (isBuiltInName(object.name)) claimBuiltIn(context, entry.variable);
  object.qualifier = withFlags(object.qualifier, added.flags & ADDABLE);
  const { constantId } = added.layout;
  if (constantId === undefined) return;
  if (object.qualifier.storage !== "const" || !isBuiltInName(object.name)) {
    context.log.report(
      misplacedQualifier,
      where,
      "constant_id",
      "a declared variable that is no built-in constant",
    );
    return;
  }
  checkGate(context, object, where);
  checkConstantId(context, object.type, constantId, where);
  if (object.name === "gl_EnableOpacityMicromapEXT")
    context.unit.modes.opacityMicromapId = constantId;
  object.qualifier = changeQualifier(object.qualifier, {
    flags: Flag.specConstant,
    layout: { constantId },
  });
}

export function requalify(context: Context, written: Written, name: syntax.Identifier): void {
  const entry = lookupName(context, name.name);
  if (entry?.kind !== "variable" && entry?.kind !== "member") {
    context.log.report(messages.undeclaredVariable, name, name.name);
    return;
  }
  const word = unaddableWord(written);
  if (word) {
    context.log.report(misplacedQualifier, name, word, "a variable that is already declared");
    return;
  }
  const object = objectOf(entry);
  const { flags } = written.qualifier;
  if (flags & ADDABLE && context.declarations.used.has(object)) {
    context.log.report(
      messages.invalidRedeclaration,
      name,
      name.name,
      "must come before its first use",
    );
  }
  if (
    context.symbols.depth > 0 &&
    !isBuiltInName(name.name) &&
    !context.symbols.findInScope(name.name)
  ) {
    context.log.report(
      messages.invalidRedeclaration,
      name,
      name.name,
      "must be in the scope that declared it",
    );
  }
  if (flags & Flag.invariant) checkInvariant(context, object.qualifier.storage, name);
  addQualifier(context, entry, written.qualifier, name);
}

/** `#pragma STDGL invariant(all)`. */
export function makeOutputsInvariant(context: Context, where: Where): void {
  if (context.stage === "fragment" && context.es && context.version >= 300) {
    context.log.report(misplacedQualifier, where, "invariant(all)", "a fragment shader");
  }
  context.unit.modes.invariantAll = true;
  for (const name of BUILT_IN_OUTPUTS.split(" ")) {
    const entry = lookupName(context, name);
    if (entry?.kind !== "variable" && entry?.kind !== "member") continue;
    const object = objectOf(entry);
    if (object.qualifier.storage !== "output") continue;
    claimBuiltIn(context, entry.variable);
    object.qualifier = withFlags(object.qualifier, Flag.invariant);
  }
}
