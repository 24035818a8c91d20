/** `precision highp float;` */
import { ERROR, spellType } from "@x/intermediate";
import { QUALIFIERS } from "../../qualifiers.js";
import { requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { resolveType } from "../types/specifier.js";
import type * as syntax from "../../syntax/index.js";
import * as messages from "../qualifiers/messages.js";
import { checkWrittenPrecision, precisionClass } from "../qualifiers/precision.js";

export function checkPrecisionStatement(
  context: Context,
  statement: syntax.PrecisionDeclaration,
): void {
  const { precision } = statement;
  requireFeature(context, QUALIFIERS[precision], "a precision statement", statement);
  const type = resolveType(context, statement.type);
  const key = precisionClass(type);
  if (key && (key === type || type.kind === "image")) {
    checkWrittenPrecision(context, precision, type, statement);
    context.symbols.setPrecision(key, precision);
  } else if (type !== ERROR) {
    context.log.report(messages.invalidPrecisionStatement, statement, spellType(type));
  }
}
