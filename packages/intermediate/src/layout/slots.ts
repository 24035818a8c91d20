/** The bindings that are taken in one descriptor set, or the locations in one interface. */
export class Slots {
  private readonly taken = new Set<number>();
  /** For each base, a number below which none is free, so that searches do not start over. */
  private readonly searched = new Map<number, number>();

  reserve(first: number, count: number): number {
    for (let i = 0; i < count; i++) this.taken.add(first + i);
    return first;
  }

  allocate(base: number, count: number): number {
    let first = this.searched.get(base) ?? base;
    while (this.taken.has(first)) first++;
    this.searched.set(base, first);
    for (let i = 0; i < count; i++) {
      if (this.taken.has(first + i)) [first, i] = [first + i + 1, -1];
    }
    return this.reserve(first, count);
  }
}
