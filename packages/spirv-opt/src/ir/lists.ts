/** Loops for `flatMap` and `Array.from`, which V8 runs outside compiled code, many times slower. */

export function gather<Item, Part>(
  items: Iterable<Item>,
  partsOf: (item: Item) => readonly Part[],
): Part[] {
  const parts: Part[] = [];
  for (const item of items) for (const part of partsOf(item)) parts.push(part);
  return parts;
}

export function range<Item>(length: number, item: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index < length; index++) items.push(item(index));
  return items;
}

/** `range` for operands. V8 makes a list as it made others in the same place, and those hold objects. */
export function wordRange(length: number, word: (index: number) => number): number[] {
  const words: number[] = [];
  for (let index = 0; index < length; index++) words.push(word(index));
  return words;
}

/** Setting `length` leaves compiled code too. */
export function truncate(items: unknown[], length: number): void {
  while (items.length > length) items.pop();
}
