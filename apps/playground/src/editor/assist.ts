/** Shows the worker's hovers and completions. */
import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { hoverTooltip, type EditorView, type Tooltip } from "@codemirror/view";
import { compiler } from "../compiler/client.js";
import { element } from "../dom.js";
import { shaderOf } from "./session.js";

async function hoverAt({ state }: EditorView, offset: number): Promise<Tooltip | null> {
  const word = state.wordAt(offset);
  const hover = word && (await compiler.hover(shaderOf(state), word.from));
  if (!hover) return null;
  const dom = element("div", element("pre", hover.code), hover.description ?? "");
  dom.className = "hover";
  return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
}

async function complete(context: CompletionContext): Promise<CompletionResult | null> {
  const { state, pos, explicit } = context;
  const isNaming = context.matchBefore(/(?:\b[a-z_]\w*\.?|[)\]]\.)$/i);
  const list = (explicit || isNaming) && (await compiler.completion(shaderOf(state), pos));
  if (!list) return null;
  return {
    from: context.matchBefore(/\w*/)?.from ?? pos,
    validFor: list.isIncomplete ? undefined : /^\w*$/,
    options: list.items.map(({ label, detail, documentation }) => ({
      label,
      detail,
      info: typeof documentation === "string" ? documentation : undefined,
    })),
  };
}

export const ASSIST: Extension = [
  hoverTooltip(hoverAt),
  autocompletion({ override: [complete], icons: false }),
];
