/** What the errors of a first check say of a guess. */
import type { CompileOptions } from "@x/compiler";
import type { Checked } from "../languages/language.js";
import { isForVulkan, NEWEST_VULKAN } from "./profile.js";

/** The site keeps a channel's kind outside the text. A lookup that fails in 2D is taken for a cube's. */
function cubeChannels({ diagnostics, sources }: Checked): string[] {
  return diagnostics.flatMap(({ code, file, start, end }) => {
    if (code !== "no-overload") return [];
    const text = sources.files.find(({ name }) => name === file)?.text ?? "";
    return /^texture\w*\s*\(\s*(iChannel\d)/.exec(text.slice(start.offset, end.offset))?.[1] ?? [];
  });
}

/** Other options that may suit the shader better. */
export function secondGuess(options: CompileOptions, first: Checked): CompileOptions | undefined {
  if (first.sources.files.some(({ text, includedAt }) => includedAt >= 0 && isForVulkan(text))) {
    const stage = options.stage ?? "fragment";
    return { ...options, stage, target: NEWEST_VULKAN, environment: undefined };
  }
  const types = cubeChannels(first).map((channel): [string, string] => [
    `${channel}Type`,
    "samplerCube",
  ]);
  if (types.length === 0) return undefined;
  return { ...options, defines: { ...Object.fromEntries(types), ...options.defines } };
}
