/** Colours for shaders and for the compiler's outputs. They go by spelling, not by meaning. */
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { simpleMode } from "@codemirror/legacy-modes/mode/simple-mode";
import { tags } from "@lezer/highlight";

const words = (list: string): RegExp => new RegExp(`(?:${list.trim().split(/\s+/).join("|")})\\b`);

const KEYWORDS = words(`
  break buffer case cbuffer const continue default discard do else flat fn for groupshared highp if
  in inout layout let loop lowp mediump out override precision readonly register return shared static
  struct switch typedef uniform var while writeonly`);
const TYPES = words(`
  void array [iuf]32 f16 (?:bool|u?int|half|float|double)(?:[1-4](?:x[1-4])?)? [biud]?vec[2-4][fiuh]?
  d?mat[2-4](?:x[2-4])?[fh]? [iu]?(?:sampler|image|texture)(?:[123]D|Cube|_)\\w* Sampler\\w*State
  (?:RW)?(?:Texture(?:[123]D|Cube)\\w*|\\w*Buffer)`);
const STRING = { regex: /"(?:[^\\"]|\\.)*"?/, token: "string" };
const NUMBER = { regex: /0x[\da-f]+u?|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?[a-z]*/i, token: "number" };
const WORD = { regex: /\w+/, token: null };

/** GLSL, HLSL and WGSL. */
export const SHADER = StreamLanguage.define(
  simpleMode({
    start: [
      { regex: /\/\/.*/, token: "comment" },
      { regex: /\/\*/, token: "comment", next: "comment" },
      { regex: /#\s*\w+|@\w+/, token: "keyword" },
      { regex: KEYWORDS, token: "keyword" },
      { regex: TYPES, token: "typeName" },
      { regex: /(?:true|false|gl_\w+|SV_\w+)\b/, token: "atom" },
      STRING,
      NUMBER,
      { regex: /\w+(?=\()/, token: "labelName" },
      { regex: /\{/, indent: true },
      { regex: /\}/, dedent: true },
      WORD,
    ],
    comment: [
      { regex: /.*?\*\//, token: "comment", next: "start" },
      { regex: /.*/, token: "comment" },
    ],
    languageData: { commentTokens: { line: "//" }, indentOnInput: /^\s*\}$/ },
  }),
);

/** Trees, SPIR-V assembly and JSON. */
export const LISTING = StreamLanguage.define(
  simpleMode({
    start: [
      { regex: /;.*|\d+:[\d?]+/, token: "comment", sol: true },
      { regex: /Op[A-Z]\w*/, token: "keyword" },
      { regex: /%\w+/, token: "typeName" },
      { regex: /(?:"\w+"|[a-z]\w*(?:\[\d+\])?)(?=: )/, token: "labelName" },
      { regex: /'[^']*'/, token: "string" },
      STRING,
      NUMBER,
      WORD,
    ],
  }),
);

export const COLOURS = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.comment, color: "var(--muted)" },
    { tag: tags.keyword, color: "var(--keyword)" },
    { tag: tags.typeName, color: "var(--type)" },
    { tag: tags.labelName, color: "var(--call)" },
    { tag: tags.string, color: "var(--good)" },
    { tag: [tags.number, tags.atom], color: "var(--literal)" },
  ]),
);
