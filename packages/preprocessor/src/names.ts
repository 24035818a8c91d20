/**
 * Gives each spelling of a name one string and one small number, which index other tables. It is a
 * hash table of its own so that a name which has been met before is never cut out of the text.
 */
import { isNamePart } from "./characters.js";

function isSpelledAt(spelling: string, text: string, start: number, count: number): boolean {
  for (let i = 0; i < count; i++) {
    if (spelling.charCodeAt(i) !== text.charCodeAt(start + i)) return false;
  }
  return true;
}

/** How many characters of seven bits the two tails of a name hold. */
const TAIL_LENGTH = 8;
const TAIL_MASK = 0xfffffff;

const FIRST_SLOTS = /* @__PURE__ */ Array<number>(128).fill(-1);

export class Names {
  readonly spellings: string[] = [];
  /** Three for each name: its hash, and its last characters, which settle most comparisons. */
  private readonly keys: number[] = [];
  /** Ids, at most half full. The length is a power of two. */
  private slots = FIRST_SLOTS.slice();

  /** The id of the name that starts at `start`, and runs as far as it can. */
  read(text: string, start: number): number {
    const { length } = text;
    let end = start;
    let hash = 0;
    let low = 0;
    let high = 0;
    for (; end < length; end++) {
      const code = text.charCodeAt(end);
      if (!isNamePart(code)) break;
      hash = Math.imul(hash + code, 0x9e3779b1);
      high = ((high << 7) | (low >> 21)) & TAIL_MASK;
      low = ((low << 7) | code) & TAIL_MASK;
    }
    hash >>>= 8;
    const { slots, keys, spellings } = this;
    const mask = slots.length - 1;
    const count = end - start;
    let slot = hash & mask;
    for (let id = slots[slot]; id >= 0; id = slots[(slot = (slot + 1) & mask)]) {
      if (keys[3 * id] !== hash || keys[3 * id + 1] !== low || keys[3 * id + 2] !== high) continue;
      if (count < TAIL_LENGTH) return id;
      const spelling = spellings[id];
      if (spelling.length === count && isSpelledAt(spelling, text, start, count - TAIL_LENGTH))
        return id;
    }
    const id = spellings.length;
    slots[slot] = id;
    spellings[id] = text.slice(start, end);
    keys.push(hash, low, high);
    if (2 * id >= mask) this.grow();
    return id;
  }

  private grow(): void {
    const slots = Array<number>(8 * this.slots.length).fill(-1);
    const mask = slots.length - 1;
    for (let id = 0; id < this.spellings.length; id++) {
      let slot = this.keys[3 * id] & mask;
      while (slots[slot] >= 0) slot = (slot + 1) & mask;
      slots[slot] = id;
    }
    this.slots = slots;
  }
}
