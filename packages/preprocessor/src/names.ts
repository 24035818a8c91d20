/** Gives each spelling of a name one string and one small number, which index other tables. */
export class Names {
  readonly spellings: string[] = [];
  private readonly ids = new Map<string, number>();

  idOf(spelling: string): number {
    let id = this.ids.get(spelling);
    if (id === undefined) {
      id = this.spellings.push(spelling) - 1;
      this.ids.set(spelling, id);
    }
    return id;
  }
}
