/** What marks a file as ours, and shows that it is whole. */
import { TABLE_NAMES } from "./codec.js";

export const FORMAT_NAME = "xshade-intermediate";
export const FORMAT_VERSION = 2;

/** 32-bit FNV-1a over the compact JSON of the content, so that re-indenting a file is harmless. */
export function checksumOf(content: Readonly<Record<string, unknown>>): string {
  const json = JSON.stringify([content.units, ...TABLE_NAMES.map((name) => content[name])]);
  let hash = 0x811c9dc5;
  for (let i = 0; i < json.length; i++) hash = Math.imul(hash ^ json.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
