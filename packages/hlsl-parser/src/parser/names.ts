/**
 * The grammar depends on which names are types and templates: `(a)-b` and `a<b>(c)` read two ways.
 * This tracks that much of scoping, and no more.
 */
import { builtinTypeForm } from "../type-names.js";

export interface Meaning {
  readonly isType: boolean;
  readonly isTemplate: boolean;
  /** What `name::` looks into. */
  readonly members: NameScope | null;
}

export interface NameScope {
  readonly parent: NameScope | null;
  /** A function or a block, which shares an empty table until it has something to record. */
  readonly isLocal: boolean;
  meanings: Map<string, Meaning>;
  /** Base classes, and namespaces that `using` opened. */
  imports: readonly NameScope[];
  /** One for the file: each name that has been met, with its meaning if no scope gives it another. */
  readonly everywhere: Map<string, Meaning | null>;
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
  "ext_type",
];

const VK_FUNCTION_TEMPLATES = [
  "RawBufferLoad",
  "RawBufferStore",
  "static_pointer_cast",
  "reinterpret_pointer_cast",
];

const NO_MEANINGS = /* @__PURE__ */ new Map<string, Meaning>();
const NO_IMPORTS: readonly NameScope[] = [];

export function createNameScope(
  parent: NameScope | null,
  everywhere = parent?.everywhere ?? new Map<string, Meaning | null>(),
): NameScope {
  return { parent, isLocal: false, meanings: new Map(), imports: NO_IMPORTS, everywhere };
}

export function createLocalScope(parent: NameScope): NameScope {
  const { everywhere } = parent;
  return { parent, isLocal: true, meanings: NO_MEANINGS, imports: NO_IMPORTS, everywhere };
}

export function setMeaning(scope: NameScope, name: string, meaning: Meaning): void {
  if (meaning !== VALUE || commonMeaning(scope, name) !== VALUE) scope.everywhere.set(name, null);
  // Such a value hides nothing, and its scope ends before a type of its name can come into sight.
  else if (scope.isLocal) return;
  if (scope.meanings === NO_MEANINGS) scope.meanings = new Map();
  scope.meanings.set(name, meaning);
}

function vkNamespace({ everywhere }: NameScope): Meaning {
  const members = createNameScope(null, everywhere);
  for (const name of VK_TYPE_TEMPLATES) setMeaning(members, name, TYPE_TEMPLATE);
  for (const name of VK_FUNCTION_TEMPLATES) setMeaning(members, name, VALUE_TEMPLATE);
  return { isType: false, isTemplate: false, members };
}

/** What a name means in the scope around a file. */
function builtinMeaning(scope: NameScope, name: string): Meaning {
  const form = builtinTypeForm(name);
  if (form) return form === "template" ? TYPE_TEMPLATE : TYPE;
  return name === "vk" ? vkNamespace(scope) : VALUE;
}

function commonMeaning(scope: NameScope, name: string): Meaning | null {
  let meaning = scope.everywhere.get(name);
  if (meaning === undefined) scope.everywhere.set(name, (meaning = builtinMeaning(scope, name)));
  return meaning;
}

export function importNames(scope: NameScope, imported: NameScope): void {
  if (!scope.imports.includes(imported)) scope.imports = [...scope.imports, imported];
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
  const common = commonMeaning(innermost, name);
  if (common) return common;
  for (let scope: NameScope | null = innermost; scope; scope = scope.parent) {
    const meaning = meaningIn(scope, name);
    if (meaning) return meaning;
  }
  return builtinMeaning(innermost, name);
}
