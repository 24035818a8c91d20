/** The flags of `xshade format`. */
import type { FormatOptions } from "@x/glsl-parser/format";
import { WIDEST_INDENT } from "@x/project/format";
import { setting, valued } from "../flags/common.js";
import type { FlagGroup } from "../flags/flag.js";

export interface FormatSettings {
  readonly options: FormatOptions;
  check: boolean;
  help: boolean;
  /** The name that standard input goes by. */
  inputName: string;
}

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
