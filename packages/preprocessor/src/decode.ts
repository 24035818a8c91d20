/** From a file's bytes to its text. */
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import type { SourceText } from "./options.js";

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

/**
 * The Encoding Standard's "decode": UTF-8, unless a byte-order mark says otherwise. The mark is
 * dropped. A string is returned as it is.
 */
export function decode(source: SourceText): string {
  if (typeof source === "string") return source;
  const text = legacyHookDecode(source);
  return text.slice(0, contentLength(text));
}
