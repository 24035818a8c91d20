/** `@x/project/format`: what `.editorconfig` says of a file, as options of the formatter. */
import { resolve } from "node:path";
import type { FormatOptions } from "@x/syntax/format";
import { parseSync } from "editorconfig";

const LINE_ENDS: Readonly<Record<string, FormatOptions["lineEnd"]>> = {
  lf: "\n",
  crlf: "\r\n",
  cr: "\r",
};
export const WIDEST_INDENT = 16;

/** An option that it does not settle is undefined. */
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
    useTabs: style === "tab" ? true : style === "space" ? false : undefined,
    lineWidth:
      width === "off" ? Infinity : typeof width === "number" && width > 0 ? width : undefined,
    lineEnd: LINE_ENDS[String(end)],
    braces: config.curly_bracket_next_line === true ? "next-line" : undefined,
  };
}
