import type { SignatureHelp } from "vscode-languageserver-types";
import { describeBuiltin } from "../descriptions/index.js";
import { openCalls, readCursor } from "../text/cursor.js";
import { parameterRanges } from "../text/prototypes.js";
import { type Candidate, candidatesAt } from "./candidates.js";
import type { Request } from "./request.js";

/** Constructors such as `vec3(` have no signature, so the call around them is shown. */
const MOST_CALLS_TRIED = 4;

function prototypeOf({ name, kind, label = "", children = [] }: Candidate): string[] {
  if (kind === "struct") {
    const fields = children.filter((child) => child.kind === "field");
    return [`${name}(${fields.map((field) => field.label).join(", ")})`];
  }
  return /^(function|method|macro)$/.test(kind) && label.includes(`${name}(`) ? [label] : [];
}

export function signatureHelp(request: Request): SignatureHelp | null {
  const cursor = readCursor(request.text, request.offset);
  if (!cursor) return null;
  for (const call of openCalls(cursor).slice(0, MOST_CALLS_TRIED)) {
    const overloads = candidatesAt(request, cursor, call).filter(({ name }) => name === call.name);
    const documentation = overloads.some(({ span }) => span)
      ? undefined
      : describeBuiltin(request.shader.profile.language, call.name, call.object !== undefined);
    const signatures = Array.from(new Set(overloads.flatMap(prototypeOf)), (label) => ({
      label,
      documentation,
      parameters: parameterRanges(label, call.name).map((range) => ({ label: range })),
    }));
    if (signatures.length === 0) continue;
    const fitting = signatures.findIndex(({ parameters }) => parameters.length > call.argument);
    return { signatures, activeSignature: Math.max(fitting, 0), activeParameter: call.argument };
  }
  return null;
}
