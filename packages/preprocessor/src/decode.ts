/** Files as editors save them: UTF-8 or UTF-16, with or without a mark, or in a legacy encoding. */
import type { SourceText } from "./options.js";

/** Browsers, workers and Node all have it, but the language's own library does not declare it. */
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** A shader starts with ASCII, so without a mark a zero in the first pair gives UTF-16 away. */
function utf16Encoding(bytes: Uint8Array): string | null {
  if (bytes.length < 2) return null;
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && !second && !bytes[3])) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (!first && second && !bytes[2])) return "utf-16be";
  return null;
}

function decodeBytes(bytes: Uint8Array): string {
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const encoding = marked ? "utf-8" : utf16Encoding(bytes);
  if (encoding) return new TextDecoder(encoding).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Outside comments a shader is ASCII, so any single-byte reading gives the same tokens.
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** NUL or Ctrl-Z, which some tools end a text with. */
function isEndMark(code: number): boolean {
  return code === 0 || code === 0x1a;
}

/** The length of a text without its end marks. */
export function contentLength(text: string): number {
  let length = text.length;
  while (length > 0 && isEndMark(text.charCodeAt(length - 1))) length--;
  return length;
}

/** The text of a file, without a byte-order mark. A string is returned as it is. */
export function decode(source: SourceText): string {
  if (typeof source === "string") return source;
  const text = decodeBytes(source);
  return text.slice(0, contentLength(text));
}
