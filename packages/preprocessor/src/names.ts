/**
 * Gives each spelling of a name one string and one small number, which index other tables. It is a
 * hash table of its own so that a name which has been met before is never cut out of the text.
 */

/** Folds one more character into a name's hash, which starts at 0. */
export function hashName(hash: number, code: number): number {
  return (Math.imul(hash, 0x2c9277b5) + code) | 0;
}

function emptySlots(count: number): number[] {
  return Array<number>(count).fill(-1);
}

function isSpelledAt(spelling: string, text: string, start: number, end: number): boolean {
  if (spelling.length !== end - start) return false;
  for (let i = 0; i < spelling.length; i++) {
    if (spelling.charCodeAt(i) !== text.charCodeAt(start + i)) return false;
  }
  return true;
}

export class Names {
  readonly spellings: string[] = [];
  private readonly hashes: number[] = [];
  /** Ids, at most half full. The length is a power of two. */
  private slots = emptySlots(128);

  idOf(spelling: string): number {
    let hash = 0;
    for (let i = 0; i < spelling.length; i++) hash = hashName(hash, spelling.charCodeAt(i));
    return this.idAt(spelling, 0, spelling.length, hash);
  }

  /** The id of the name that `text` has from `start` to `end`. */
  idAt(text: string, start: number, end: number, nameHash: number): number {
    const { slots, hashes, spellings } = this;
    const hash = Math.imul(nameHash, 0x9e3779b1) >>> 8;
    const mask = slots.length - 1;
    let slot = hash & mask;
    for (let id = slots[slot]; id >= 0; id = slots[(slot = (slot + 1) & mask)]) {
      if (hashes[id] === hash && isSpelledAt(spellings[id], text, start, end)) return id;
    }
    return this.add(text.slice(start, end), hash, slot);
  }

  private add(spelling: string, hash: number, slot: number): number {
    const id = this.hashes.length;
    this.slots[slot] = id;
    this.hashes[id] = hash;
    this.spellings[id] = spelling;
    if (2 * id >= this.slots.length) this.grow();
    return id;
  }

  private grow(): void {
    const slots = emptySlots(8 * this.slots.length);
    const mask = slots.length - 1;
    this.hashes.forEach((hash, id) => {
      let slot = hash & mask;
      while (slots[slot] >= 0) slot = (slot + 1) & mask;
      slots[slot] = id;
    });
    this.slots = slots;
  }
}
