import {
  type CompletionItem,
  CompletionItemKind,
  type CompletionList,
} from "vscode-languageserver-types";
import { describeBuiltin } from "../descriptions/index.js";
import { qualifierAt, readCursor } from "../text/cursor.js";
import { type Candidate, candidatesAt } from "./candidates.js";
import type { Request } from "./request.js";

const KINDS: Record<Candidate["kind"], CompletionItemKind> = {
  variable: CompletionItemKind.Variable,
  constant: CompletionItemKind.Constant,
  parameter: CompletionItemKind.Variable,
  field: CompletionItemKind.Field,
  function: CompletionItemKind.Function,
  method: CompletionItemKind.Method,
  struct: CompletionItemKind.Struct,
  block: CompletionItemKind.Interface,
  type: CompletionItemKind.Class,
  enum: CompletionItemKind.Enum,
  enumerator: CompletionItemKind.EnumMember,
  namespace: CompletionItemKind.Module,
  macro: CompletionItemKind.Constant,
  keyword: CompletionItemKind.Keyword,
  swizzle: CompletionItemKind.Property,
};

export function completion(request: Request): CompletionList | null {
  const cursor = readCursor(request.text, request.offset);
  const qualifier = cursor && qualifierAt(cursor);
  if (!cursor || !qualifier) return null;
  const candidates = candidatesAt(request, cursor, qualifier);
  const { language } = request.shader.profile;
  const items = new Map<string, CompletionItem>();
  for (const { name, kind, label, span } of candidates) {
    if (items.has(name)) continue;
    const isOwn = span !== undefined || kind === "field" || kind === "swizzle";
    items.set(name, {
      label: name,
      kind: KINDS[kind],
      detail: label,
      documentation: isOwn ? undefined : describeBuiltin(language, name, kind === "method"),
      sortText: String(items.size).padStart(5, "0"),
    });
  }
  // The swizzles on offer depend on the letters so far, so the editor must ask again.
  return {
    isIncomplete: candidates.some(({ kind }) => kind === "swizzle"),
    items: [...items.values()],
  };
}
