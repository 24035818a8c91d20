/** The flags of `xshade format`, and what `.editorconfig` says where they are silent. */
import { resolve } from "node:path";
import type { FormatOptions } from "@x/glsl-parser/format";
import { parseSync } from "editorconfig";
import { setting, valued } from "../flags/common.js";
import type { FlagGroup } from "../flags/flag.js";

export interface FormatSettings {
  readonly options: FormatOptions;
  check: boolean;
  help: boolean;
  /** The name that standard input goes by. */
  inputName: string;
}

const LINE_ENDS: Readonly<Record<string, FormatOptions["lineEnd"]>> = {
  lf: "\n",
  crlf: "\r\n",
  cr: "\r",
};
const WIDEST_INDENT = 16;

export const FORMAT_FLAGS: FlagGroup<FormatSettings> = {
  title: "Formatting",
  flags: [
    setting(
      "--check",
      { check: true },
      "Change nothing. List the files that would change, and exit with 2 if there are any.",
    ),
    valued("--indent", "N", "Indent by N columns. The default is 4.", ({ options }, args) => {
      options.indentSize = Math.min(args.number(), WIDEST_INDENT);
      options.useTabs ??= false;
    }),
    {
      names: ["--tabs"],
      help: "Indent with tabs.",
      apply: ({ options }) => void (options.useTabs = true),
    },
    valued(
      "--width",
      "N",
      "Break lines that are longer than N columns. The default is 100, and 0 breaks none.",
      ({ options }, args) => {
        options.lineWidth = args.number() || Infinity;
      },
    ),
    valued(
      "--braces",
      "same-line|next-line",
      "Where the `{` of a block goes.",
      ({ options }, args) => {
        options.braces = args.choice(["same-line", "next-line"]);
      },
    ),
    valued(
      "--stdin-name",
      "FILE",
      "The name that decides the language and the settings for `-`.",
      (settings, args) => {
        settings.inputName = args.text();
      },
    ),
    setting("-h --help", { help: true }, "Print this help."),
  ],
};

export function configuredOptions(path: string): FormatOptions {
  const config: Record<string, unknown> = { ...parseSync(resolve(path)) };
  const {
    indent_size: size,
    indent_style: style,
    max_line_length: width,
    end_of_line: end,
  } = config;
  return {
    indentSize: typeof size === "number" && size > 0 ? Math.min(size, WIDEST_INDENT) : undefined,
    useTabs: style === "tab",
    lineWidth:
      width === "off" ? Infinity : typeof width === "number" && width > 0 ? width : undefined,
    lineEnd: LINE_ENDS[String(end)],
    braces: config.curly_bracket_next_line === true ? "next-line" : undefined,
  };
}
