/**
 * A WebGL shader is checked as a driver would check it, so that no rule or keyword of Vulkan
 * applies, except that its loose uniforms gather in a block. Then it is made a unit for Vulkan.
 */
import { Log, NO_POSITION, type Diagnostic } from "@x/diagnostics";
import { parse, preprocess, type SyntaxTree } from "@x/glsl-parser";
import { check } from "@x/glsl-parser/check";
import { resolveTarget, type Target } from "@x/intermediate";
import { retarget } from "@x/lower";
import { checked } from "../front-ends/front-end.js";
import { notWebGl } from "../messages.js";
import type { CompileOptions } from "../options.js";
import type { FrontEnd } from "../toolchain.js";

const VERSIONS = [100, 300];
export const MAX_DRAW_BUFFERS = 8;

function asDriver(options: CompileOptions): CompileOptions {
  const target: Target = { ...resolveTarget("none"), relaxed: true };
  return {
    ...options,
    target,
    declarations: true,
    limits: { MaxDrawBuffers: MAX_DRAW_BUFFERS, ...options.limits },
  };
}

/**
 * Browsers let ESSL 100 initialize a global from a uniform. `gl_FragData` always has all its
 * elements here, so the extension that adds them has nothing to do.
 */
function withBrowserExtensions(tree: SyntaxTree): SyntaxTree {
  if (tree.version !== 100) return tree;
  const name = "GL_EXT_shader_non_constant_global_initializers";
  const items = tree.items.filter(
    (item) => item.kind !== "extension" || item.name !== "GL_EXT_draw_buffers",
  );
  items.unshift({ kind: "extension", name, behavior: "enable", start: 0, end: 0, at: 0 });
  return { ...tree, items };
}

function versionErrors({ version, versionDirective, sources }: SyntaxTree): Diagnostic[] {
  const log = new Log(sources);
  if (!VERSIONS.includes(version)) log.report(notWebGl, versionDirective ?? NO_POSITION, version);
  return log.diagnostics;
}

export const webglFrontEnd: FrontEnd = {
  preprocess: (source, options) => preprocess(source, asDriver(options)),
  check(source, given) {
    const options = asDriver(given);
    const parsed = parse(source, options);
    const errors = versionErrors(parsed.tree);
    if (errors.length > 0) return checked(parsed, { unit: null, diagnostics: errors });
    const { unit, diagnostics } = checked(
      parsed,
      check(withBrowserExtensions(parsed.tree), options),
    );
    return {
      unit: unit && retarget(unit, resolveTarget(given.target ?? "vulkan1.0"), true),
      diagnostics,
    };
  },
};
