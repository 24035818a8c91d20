/** A shader in the fragment of an address, which the browser sends to no server. */
import { STAGE_LABELS, type Shader } from "./shader.js";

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

export async function toFragment({ source, language, stage, optimize }: Shader): Promise<string> {
  const fields = new URLSearchParams({ language, stage, source: await pack(source) });
  if (optimize) fields.set("optimize", "1");
  return `#${fields.toString()}`;
}

/** Null for a damaged link. */
export async function fromFragment(fragment: string): Promise<Shader | null> {
  const fields = new URLSearchParams(fragment.slice(1));
  const language = fields.get("language");
  const stage = fields.get("stage") ?? "";
  if ((language !== "glsl" && language !== "hlsl") || !Object.hasOwn(STAGE_LABELS, stage))
    return null;
  const source = await unpack(fields.get("source") ?? "").catch(() => null);
  if (source === null) return null;
  return { source, language, stage: stage as Shader["stage"], optimize: fields.has("optimize") };
}
