import type { Position } from "@x/diagnostics";

/** Something that the target lacks and no pass can make up for. The message is its name. */
export class Unsupported extends Error {
  readonly at: Position;

  constructor(what: string, at: Position) {
    super(what);
    this.at = at;
  }
}
