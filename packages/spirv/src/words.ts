/** How a module's header and literal strings are laid out in 32-bit words. */

export const MAGIC_NUMBER = 0x07230203;
export const HEADER_WORDS = 5;
export const MAX_INSTRUCTION_WORDS = 0xffff;

// Every JavaScript runtime has these two, but the language's own types do not.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new (
  label: string,
  options: { ignoreBOM: boolean },
) => { decode(bytes: Uint8Array): string };

/** Appends `text` to `words` as a literal string: UTF-8, ended and padded with zero bytes. */
export function encodeString(text: string, words: number[] = []): number[] {
  const start = words.length;
  if (packBytes(text, words) < 0x80) return words;
  // Hardly any string is more than ASCII, so that was tried first.
  words.length = start;
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  packBytes(bytes.join(""), words);
  return words;
}

/** Appends one byte for each character. Returns all the bits that any of them has. */
function packBytes(text: string, words: number[]): number {
  let word = 0;
  let bits = 0;
  for (let i = 0, { length } = text; i < length; i++) {
    // Names come in too many of V8's forms of string for a quick look-up of the method.
    const code = String.prototype.charCodeAt.call(text, i);
    bits |= code;
    word |= code << ((i & 3) * 8);
    if ((i & 3) === 3) {
      words.push(word >>> 0);
      word = 0;
    }
  }
  words.push(word);
  return bits;
}

/** The index after the literal string at `start`; beyond `words.length` if nothing ends it. */
export function endOfString(words: ArrayLike<number>, start: number): number {
  let at = start;
  while (at < words.length && words[at] >>> 24 !== 0) at++;
  return at + 1;
}

let decoder: InstanceType<typeof TextDecoder> | undefined;

export function decodeString(words: ArrayLike<number>, start = 0): string {
  const bytes = new Uint8Array((endOfString(words, start) - start) * 4);
  for (let i = 0; i < bytes.length; i++) bytes[i] = words[start + (i >> 2)] >>> ((i & 3) * 8);
  decoder ??= new TextDecoder("utf-8", { ignoreBOM: true });
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}
