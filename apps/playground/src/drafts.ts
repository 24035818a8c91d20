/** The user's own shaders, kept in the browser. Each has a key, so that two tabs do not clash. */
import { isDraft } from "./editor/session.js";
import type { Shader } from "./shader.js";
import { fromFields, toFields } from "./share.js";

const PREFIX = "xshade:";
const LAST = `${PREFIX}last`;

/** A browser may refuse its storage, or have it full. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** The newest first. */
export function listDrafts(): string[] {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  const slots = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return slots.filter(isDraft).sort().reverse();
}

export function readDraft(slot: string): Shader | undefined {
  const fields = new URLSearchParams(
    withStorage((storage) => storage.getItem(PREFIX + slot)) ?? "",
  );
  const source = fields.get("source");
  return source === null ? undefined : { source, settings: fromFields(fields) ?? {} };
}

export function lastSlot(): string {
  return withStorage((storage) => storage.getItem(LAST)) ?? "";
}

/** Returns whether the browser kept it. An empty draft is forgotten. */
export function remember(slot: string, { source, settings }: Shader): boolean {
  const fields = toFields(settings);
  fields.set("source", source);
  const isKept = withStorage((storage) => {
    if (isDraft(slot) && source) storage.setItem(PREFIX + slot, fields.toString());
    else storage.removeItem(PREFIX + slot);
    if (slot !== "link") storage.setItem(LAST, slot);
    return true;
  });
  return isKept ?? false;
}
