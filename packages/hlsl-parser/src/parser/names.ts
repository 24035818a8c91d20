/**
 * The grammar depends on which names are types and templates: `(a)-b` and `a<b>(c)` read two ways.
 * This tracks that much of scoping, and no more.
 */
import { numericName, PLAIN_TYPE_NAMES, TEMPLATE_TYPE_NAMES, TEXTURE_NAME } from "../type-names.js";

export interface Meaning {
  readonly isType: boolean;
  readonly isTemplate: boolean;
  /** What `name::` looks into. */
  readonly members: NameScope | null;
}

export interface NameScope {
  readonly parent: NameScope | null;
  readonly meanings: Map<string, Meaning>;
  /** Base classes, and namespaces that `using` opened. */
  readonly imports: NameScope[];
}

export const VALUE: Meaning = { isType: false, isTemplate: false, members: null };
export const TYPE: Meaning = { isType: true, isTemplate: false, members: null };
export const TYPE_TEMPLATE: Meaning = { isType: true, isTemplate: true, members: null };
export const VALUE_TEMPLATE: Meaning = { isType: false, isTemplate: true, members: null };

const VK_TYPE_TEMPLATES = [
  "BufferPointer",
  "SpirvType",
  "SpirvOpaqueType",
  "Literal",
  "integral_constant",
  "ext_result_id",
];

const VK_FUNCTION_TEMPLATES = [
  "RawBufferLoad",
  "RawBufferStore",
  "static_pointer_cast",
  "reinterpret_pointer_cast",
];

export function createNameScope(parent: NameScope | null): NameScope {
  const imports: NameScope[] = [];
  return { parent, meanings: new Map(), imports };
}

function vkNamespace(): Meaning {
  const members = createNameScope(null);
  for (const name of VK_TYPE_TEMPLATES) members.meanings.set(name, TYPE_TEMPLATE);
  for (const name of VK_FUNCTION_TEMPLATES) members.meanings.set(name, VALUE_TEMPLATE);
  return { isType: false, isTemplate: false, members };
}

const PLAIN_TYPES: ReadonlySet<string> = /* @__PURE__ */ new Set(PLAIN_TYPE_NAMES);
const TEMPLATE_TYPES: ReadonlySet<string> = /* @__PURE__ */ new Set(TEMPLATE_TYPE_NAMES);

/** What a name means in the scope around a file, which learns each name as it is met. */
function builtinMeaning(name: string): Meaning {
  if (numericName(name) || PLAIN_TYPES.has(name)) return TYPE;
  if (TEMPLATE_TYPES.has(name) || TEXTURE_NAME.test(name)) return TYPE_TEMPLATE;
  return name === "vk" ? vkNamespace() : VALUE;
}

export function importNames(scope: NameScope, imported: NameScope): void {
  if (!scope.imports.includes(imported)) scope.imports.push(imported);
}

export function meaningIn(scope: NameScope, name: string): Meaning | undefined {
  const own = scope.meanings.get(name);
  if (own || scope.imports.length === 0) return own;
  const seen = new Set(scope.imports);
  for (const imported of seen) {
    const meaning = imported.meanings.get(name);
    if (meaning) return meaning;
    for (const next of imported.imports) seen.add(next);
  }
  return undefined;
}

export function meaningOf(innermost: NameScope, name: string): Meaning {
  for (let scope = innermost; ; scope = scope.parent) {
    const meaning = scope.imports.length > 0 ? meaningIn(scope, name) : scope.meanings.get(name);
    if (meaning) return meaning;
    if (scope.parent) continue;
    const builtin = builtinMeaning(name);
    scope.meanings.set(name, builtin);
    return builtin;
  }
}
