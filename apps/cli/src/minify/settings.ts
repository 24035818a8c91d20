import type { Stage } from "@x/intermediate";
import type { MinifyOptions } from "@x/minify";
import type { IncludeSettings } from "../files/read.js";
import { readStage, setting, valued } from "../flags/common.js";
import type { FlagGroup } from "../flags/flag.js";

export interface MinifySettings extends IncludeSettings {
  readonly defines: Record<string, string>;
  readonly keep: string[];
  keepDirectives: MinifyOptions["keepDirectives"];
  webgl: boolean;
  stage: Stage | undefined;
  output: string | null;
  outputFolder: string | null;
  /** Where the new names of the interface go. Without it, they stay as they are. */
  namesFile: string | null;
  preambleFile: string | null;
  help: boolean;
}

export const MINIFY_FLAGS: FlagGroup<MinifySettings> = {
  title: "Minifying",
  flags: [
    valued(
      "-o",
      "FILE",
      "Write the one shader to this file, and not to standard output.",
      (settings, args) => {
        settings.output = args.text();
      },
    ),
    valued(
      "--out-dir",
      "DIR",
      "Write each shader to this folder, under its own name.",
      (settings, args) => {
        settings.outputFolder = args.text();
      },
    ),
    valued("-S", "STAGE", "The stage of files whose names do not give one.", (settings, args) => {
      settings.stage = readStage(args);
    }),
    valued("-D+", "NAME[=VALUE]", "Define a macro.", ({ defines }, args) => {
      const [name, ...value] = args.text().split("=");
      defines[name] = value.length > 0 ? value.join("=") : "1";
    }),
    valued("-I+", "DIR", "Search this folder for included files.", ({ includeFolders }, args) => {
      includeFolders.push(args.text());
    }),
    setting(
      "--keep-directives",
      { keepDirectives: true },
      "Keep `#if`, `#define`, `#include` and all globals, for an engine that adds to the shader.",
    ),
    valued(
      "--keep",
      "NAME[,NAME]...",
      "Keep these global names and their declarations.",
      ({ keep }, args) => {
        keep.push(...args.text().split(","));
      },
    ),
    valued(
      "--rename-interface",
      "FILE",
      "Also rename uniforms, attributes, varyings and outputs, and write the new names to FILE as JSON.",
      (settings, args) => {
        settings.namesFile = args.text();
      },
    ),
    valued(
      "--preamble",
      "FILE",
      "The declarations that a host puts before the shader. They are not written.",
      (settings, args) => {
        settings.preambleFile = args.text();
      },
    ),
    setting("--webgl", { webgl: true }, "The shaders are for WebGL, so `GL_ES` is defined."),
    setting("-h --help", { help: true }, "Print this help."),
  ],
};
