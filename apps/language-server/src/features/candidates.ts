/** What can be named at the cursor. Completion lists it, and signature help looks a call up in it. */
import type { Span } from "@x/diagnostics";
import type { Type } from "@x/intermediate";
import type { Declaration, DeclarationKind } from "../languages/language.js";
import type { Index } from "../mentions.js";
import { type Cursor, PROBE, probeText, type Qualifier } from "../text/cursor.js";
import { nameOfPrototype } from "../text/prototypes.js";
import type { Request } from "./request.js";

export interface Candidate {
  readonly name: string;
  readonly kind: DeclarationKind | "keyword" | "swizzle";
  readonly label?: string;
  /** Undefined for a built-in. */
  readonly span?: Span;
  readonly children?: readonly Declaration[];
}

const COMPONENTS = { glsl: ["xyzw", "rgba", "stpq"], hlsl: ["xyzw", "rgba"] };

const named =
  (kind: Candidate["kind"]) =>
  (name: string): Candidate => ({ name, kind });
const callable =
  (kind: Candidate["kind"]) =>
  (label: string): Candidate => ({ name: nameOfPrototype(label), kind, label });

/** Each component, each run from the first, and what has been typed with one component more. */
function vectorSwizzles(letters: string, typed: string): string[] {
  const singles = letters.split("");
  const runs = singles.map((_, index) => letters.slice(0, index + 1));
  const continues = new RegExp(`^[${letters}]{1,4}$`).test(typed);
  const longer = continues ? [typed, ...singles.map((letter) => typed + letter)] : [];
  return [...singles, ...runs, ...longer.filter(({ length }) => length <= 4)];
}

function swizzles({ shader, text, offset }: Request, type: Type | undefined): string[] {
  const { language } = shader.profile;
  if (type?.kind === "matrix" && language === "hlsl") {
    const { rows, columns } = type;
    return Array.from({ length: rows * columns }, (_, i) => `_m${Math.floor(i / rows)}${i % rows}`);
  }
  if (type?.kind !== "vector" && !(type?.kind === "scalar" && language === "hlsl")) return [];
  const typed = /\w*$/.exec(text.slice(Math.max(offset - 5, 0), offset))?.[0] ?? "";
  return COMPONENTS[language].flatMap((letters) =>
    vectorSwizzles(letters.slice(0, type.rows), typed),
  );
}

function members(request: Request, index: Index): Candidate[] {
  const object = index.names.find((name) => name.name === PROBE && name.object)?.object;
  if (!object) return [];
  const { fields, methods } = object.members();
  return [
    ...fields.map(({ name, type }): Candidate => ({
      name,
      kind: "field",
      label: `${type} ${name}`,
    })),
    ...methods.map(callable("method")),
    ...swizzles(request, object.type).map(named("swizzle")),
  ];
}

/** The shader's own names come first. */
export function candidatesAt(
  request: Request,
  cursor: Cursor,
  { object, scope }: Qualifier,
): Candidate[] {
  const { workspace, shader, path } = request;
  if (cursor.inDirective) return shader.index().macros;
  const index = workspace.probe(shader, path, probeText(cursor, object)).index();
  if (object !== undefined) return members(request, index);
  const position = index.names.find(({ name }) => name === PROBE)?.span.at ?? -1;
  const visible = index.visibleAt(position).filter(({ name }) => name !== PROBE);
  if (scope !== undefined) {
    const owners = new Set([...index.outline, ...visible].filter(({ name }) => name === scope));
    return [...owners].flatMap(({ children }) => children);
  }
  const { functions, variables, types, keywords } = index.builtins();
  return [
    ...visible,
    ...index.macros,
    ...variables.map(named("variable")),
    ...functions.map(callable("function")),
    ...types.map(named("type")),
    ...keywords.map(named("keyword")),
  ];
}
