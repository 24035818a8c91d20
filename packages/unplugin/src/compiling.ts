/** The plugin that compiles: each import names its form. */
import type { UnpluginInstance } from "unplugin";
import { createPlugin } from "./plugin.js";
import { buildProgram } from "./program/program.js";
import { parseId } from "./request.js";
import { buildStage } from "./stage.js";
import type { Options } from "./types.js";

export type Unplugin = UnpluginInstance<Options | undefined, false>;

export const unplugin: Unplugin = createPlugin<Options>({
  name: "xshade",
  claims: () => (id) => parseId(id) !== undefined,
  build(request, options) {
    const { form = "spirv", isProgram } = parseId(request.id) ?? {};
    return isProgram ? buildProgram(request, form, options) : buildStage(request, form);
  },
});
