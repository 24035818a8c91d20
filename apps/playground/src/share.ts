/** A shader in the fragment of an address, which the browser sends to no server. */
import { CHOICE_NAMES, CHOICES, type Choice, type Settings, type Shader } from "./shader.js";

/** A short link can inflate to far more than any shader. */
const MAX_BYTES = 1 << 22;

function bounded(): TransformStream<Uint8Array, Uint8Array> {
  let total = 0;
  return new TransformStream({
    transform(chunk, controller) {
      total += chunk.length;
      if (total > MAX_BYTES) throw new RangeError("The shader is too large");
      controller.enqueue(chunk);
    },
  });
}

async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpack(packed: string): Promise<string> {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream.pipeThrough(bounded())).text();
}

export function toFields(settings: Settings): URLSearchParams {
  const chosen = Object.entries(settings).filter(([, value]) => value);
  return new URLSearchParams(chosen.map(([name, value]) => [name, String(value)]));
}

/** Null if a setting has a value that is not on its list. */
export function fromFields(fields: URLSearchParams): Settings | null {
  const settings: Record<string, string | boolean> = {};
  for (const name of [...CHOICE_NAMES, "entryPoint", "defines", "optimize"] as const) {
    const value = fields.get(name);
    if (!value) continue;
    if (name in CHOICES && !Object.hasOwn(CHOICES[name as Choice], value)) return null;
    settings[name] = name === "optimize" || value;
  }
  return settings;
}

export async function toFragment({ source, settings }: Shader): Promise<string> {
  const fields = toFields(settings);
  fields.set("source", await pack(source));
  return `#${fields.toString()}`;
}

/** Null for a damaged link. */
export async function fromFragment(fragment: string): Promise<Shader | null> {
  const fields = new URLSearchParams(fragment.slice(1));
  const settings = fromFields(fields);
  const source = await unpack(fields.get("source") ?? "").catch(() => null);
  return settings && source !== null ? { source, settings } : null;
}
