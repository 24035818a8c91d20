/** Arrays that were declared without a size get one from how all units use them. */
import {
  hasMembers,
  innermostElement,
  type Storage,
  type Type,
  type Variable,
} from "@x/intermediate";

/** Makes two matching types agree on what is known of their array sizes. */
export function shareArraySizes(one: Type, other: Type): void {
  if (one === other) return;
  if (one.kind === "array" && other.kind === "array") {
    if (one.size === 0 || other.size === 0) {
      one.size = other.size = one.size || other.size;
      one.implicitSize = other.implicitSize = Math.max(one.implicitSize, other.implicitSize);
      one.runtimeSized = other.runtimeSized =
        one.size === 0 && (one.runtimeSized || other.runtimeSized);
    }
    shareArraySizes(one.element, other.element);
  } else if (one.kind === "block" && other.kind === "block") {
    for (const { name, type } of one.members) {
      const twin = type.kind === "array" && other.members.find((member) => member.name === name);
      if (twin) shareArraySizes(type, twin.type);
    }
  }
}

function adoptImplicitSize(type: Type): void {
  // The per-view built-ins of a mesh shader lack an inner size.
  for (; type.kind === "array"; type = type.element) {
    if (type.size === 0 && !type.runtimeSized) type.size = Math.max(type.implicitSize, 1);
  }
}

const OPEN_ENDED: readonly Storage[] = ["buffer", "resourceHeap", "samplerHeap"];

/** The last member of a buffer or a heap stays without a size: the memory's length decides it. */
export function fixArraySizes({ type, qualifier }: Variable): void {
  // A sample mask takes any index before it has a size, yet has a fixed number of words.
  if (qualifier.builtIn === "SampleMask" && type.kind === "array") type.runtimeSized = false;
  adoptImplicitSize(type);
  const element = innermostElement(type);
  if (!hasMembers(element)) return;
  const { members } = element;
  // An HLSL variable that stands for a buffer has its type, but not its storage.
  const isBuffer =
    OPEN_ENDED.includes(qualifier.storage) || members.at(-1)?.qualifier.storage === "buffer";
  const count = members.length - (isBuffer ? 1 : 0);
  for (let i = 0; i < count; i++) adoptImplicitSize(members[i].type);
}
