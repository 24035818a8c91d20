/**
 * Gives each spelling of a name one string and one small number, which index other tables. It is a
 * hash table of its own so that a name which has been met before is never cut out of the text.
 */
import { codeAt, NAME_DIGITS } from "./characters.js";

/**
 * A name is a number in base 63. Its last 30 bits, and its last five digits, are its key: together
 * they tell apart any two names of this many characters.
 */
const KEYED_LENGTH = 10;
const KEY_MASK = 0x3fffffff;

const FIRST_SLOTS = /* @__PURE__ */ Array<number>(256).fill(-1);

const spread = (value: number): number => Math.imul(value, 0x9e3779b1) >>> 10;

export class Names {
  readonly spellings: string[] = [];
  /** Three for each name: its key, and its length. */
  private readonly keys: number[] = [];
  /** Ids, at most half full. The length is a power of two. */
  private slots = FIRST_SLOTS.slice();

  /** The id of the name that starts at `start`, and runs as far as it can. */
  read(text: string, start: number, length = text.length): number {
    let end = start;
    let value = 0;
    let tail = 0;
    for (; end < length; end++) {
      const code = codeAt(text, end);
      const digit = code < 128 ? NAME_DIGITS[code] : 0;
      if (digit === 0) break;
      value = ((value << 6) - value + digit) & KEY_MASK;
      tail = ((tail << 6) | digit) & KEY_MASK;
    }
    const { slots, keys, spellings } = this;
    const mask = slots.length - 1;
    const count = end - start;
    let slot = spread(value) & mask;
    for (let id = slots[slot]; id >= 0; id = slots[(slot = (slot + 1) & mask)]) {
      if (keys[3 * id] !== value || keys[3 * id + 1] !== tail || keys[3 * id + 2] !== count)
        continue;
      let same = KEYED_LENGTH;
      while (
        same < count &&
        codeAt(spellings[id], same - KEYED_LENGTH) === codeAt(text, start + same - KEYED_LENGTH)
      )
        same++;
      if (same >= count) return id;
    }
    return this.add(text.slice(start, end), slot, value, tail);
  }

  lengthOf(id: number): number {
    return this.keys[3 * id + 2];
  }

  private add(spelling: string, slot: number, value: number, tail: number): number {
    const id = this.spellings.length;
    this.slots[slot] = id;
    this.spellings[id] = spelling;
    this.keys[3 * id] = value;
    this.keys[3 * id + 1] = tail;
    this.keys[3 * id + 2] = spelling.length;
    if (2 * id >= this.slots.length) this.grow();
    return id;
  }

  private grow(): void {
    const slots = Array<number>(8 * this.slots.length).fill(-1);
    const mask = slots.length - 1;
    for (let id = 0; id < this.spellings.length; id++) {
      let slot = spread(this.keys[3 * id]) & mask;
      while (slots[slot] >= 0) slot = (slot + 1) & mask;
      slots[slot] = id;
    }
    this.slots = slots;
  }
}
