/** Gathers a text as bytes, which is faster than joining strings and keeps its last character at hand. */

declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

const SPACE = 32;
const LINE_FEED = 10;
const ROOM = 1 << 14;

function isWordPart(code: number): boolean {
  return (
    (code >= 97 && code <= 122) ||
    (code >= 65 && code <= 90) ||
    (code >= 48 && code <= 57) ||
    code === 95
  );
}

/** Making these takes longer than writing a small shader, so every text starts with the same. */
let shared: { readonly bytes: Uint8Array; readonly decoder: InstanceType<typeof TextDecoder> };

/** Only one may be in use at a time. */
export class Output {
  private bytes: Uint8Array;
  private length = 0;

  constructor() {
    shared ??= { bytes: new Uint8Array(ROOM), decoder: new TextDecoder() };
    this.bytes = shared.bytes;
  }

  private get last(): number {
    return this.length > 0 ? this.bytes[this.length - 1] : LINE_FEED;
  }

  private grow(): void {
    const bytes = new Uint8Array(2 * this.bytes.length);
    bytes.set(this.bytes);
    this.bytes = bytes;
  }

  private byte(code: number): void {
    if (this.length === this.bytes.length) this.grow();
    this.bytes[this.length++] = code;
  }

  /** One character of punctuation. */
  mark(character: string): void {
    this.byte(character.charCodeAt(0));
  }

  /** Text in ASCII. */
  text(text: string): void {
    const start = this.length;
    const count = text.length;
    while (start + count > this.bytes.length) this.grow();
    const { bytes } = this;
    for (let index = 0; index < count; index++) bytes[start + index] = text.charCodeAt(index);
    this.length = start + count;
  }

  /** A name, a keyword or a number, with a space if it would join the one before. */
  word(text: string): void {
    if (isWordPart(this.last) && text.length > 0 && isWordPart(text.charCodeAt(0)))
      this.byte(SPACE);
    this.text(text);
  }

  /** `a- -b` needs its space. */
  prefix(operator: string): void {
    const first = operator[0];
    if ((first === "+" || first === "-") && this.last === first.charCodeAt(0)) this.byte(SPACE);
    this.text(operator);
  }

  /** Any text, on lines of its own. */
  lines(text: string): void {
    for (const code of new TextEncoder().encode(`\n${text}\n`))
      if (code !== LINE_FEED || this.last !== LINE_FEED) this.byte(code);
  }

  /** Takes the last character back. */
  drop(): void {
    this.length--;
  }

  finish(): string {
    return shared.decoder.decode(this.bytes.subarray(0, this.length));
  }
}
