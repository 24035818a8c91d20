/** Mutation of the two stored formats: `.xir` and SPIR-V. */
import type { Random } from "./random.js";

type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** A place in a document that holds a value. */
interface Slot {
  readonly holder: Record<string, Json>;
  readonly key: string;
}

const ODD_VALUES: readonly Json[] = [
  null,
  true,
  0,
  1,
  -1,
  0.5,
  2 ** 31 - 1,
  1e300,
  "",
  "x",
  [],
  {},
];
const ODD_WORDS = [0, 1, 2, 64, 0xffff, 0x10000, 0x3fffff, 0x7fffffff, 0xffffffff];

function collectSlots(value: Json, slots: Slot[]): Slot[] {
  if (typeof value !== "object" || value === null) return slots;
  const holder = value as Record<string, Json>;
  for (const key of Object.keys(holder)) {
    slots.push({ holder, key });
    collectSlots(holder[key], slots);
  }
  return slots;
}

/** Mostly a value that the same field has elsewhere, which the schema alone cannot refuse. */
function otherValue({ holder, key }: Slot, slots: readonly Slot[], random: Random): Json {
  const value = holder[key];
  if (random.oneIn(6)) return random.pick(ODD_VALUES);
  if (typeof value === "number" && random.oneIn(2)) return value + random.pick([-2, -1, 1, 2]);
  if (typeof value === "boolean") return !value;
  return structuredClone(random.pick(slots.filter((slot) => slot.key === key)).holder[key]);
}

/** A file without a checksum is valid, and is what a tool that edits one would write. */
export function mutateIntermediate(text: string, keepChecksum: boolean, random: Random): string {
  const document = JSON.parse(text) as Record<string, Json>;
  if (!keepChecksum) delete document.checksum;
  const slots = collectSlots(document, []);
  for (let count = 1 + random.below(2); count > 0; count--) {
    const slot = random.pick(slots);
    if (random.oneIn(12)) delete slot.holder[slot.key];
    else slot.holder[slot.key] = otherValue(slot, slots, random);
  }
  return JSON.stringify(document);
}

export function mutateSpirv(module: Uint32Array, random: Random): Uint32Array {
  const words = Array.from(module);
  const bound = words[3];
  for (let count = 1 + random.below(2); count > 0; count--) {
    const at = random.below(words.length);
    const change = random.pick([
      () => (words[at] = random.below(bound)),
      () => (words[at] = random.below(bound)),
      () => (words[at] += random.pick([-1, 1])),
      () => (words[at] = random.pick(ODD_WORDS)),
      () => (words[at] = random.pick(words)),
      () => (words[at] ^= 1 << random.below(32)),
      () => words.splice(at, random.pick([1, 4, words.length])),
    ]);
    change();
  }
  return Uint32Array.from(words);
}
