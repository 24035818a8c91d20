/** Reads a shader into the minifier's tree, or finds that only its text can be shortened. */
import type { Diagnostic } from "@x/diagnostics";
import {
  preprocess,
  type ExternalDeclaration,
  type ParseOptions,
  type SyntaxTree,
} from "@x/glsl-parser";
import { checkTree, parseExpanded } from "@x/glsl-parser/internal";
import { decode } from "@x/preprocessor";
import type { MinifyOptions, MinifyShader } from "./options.js";
import { minifyAsWritten, withIncludes } from "./text/as-written.js";
import { findPrefaces, spoilDeviceMacros } from "./text/drivers.js";
import { leavesMacroNames, readPreamble } from "./text/preamble.js";
import { buildModule } from "./tree/build.js";
import { Unsupported } from "./tree/builder.js";
import { Findings } from "./tree/findings.js";
import type { Module } from "./tree/nodes.js";

export interface Reading {
  /** A module to shrink, or text that is as short as it will get. */
  readonly content: Module | string;
  readonly diagnostics: Diagnostic[];
}

interface Checked {
  readonly tree: SyntaxTree;
  readonly findings: Findings;
  readonly errors: Diagnostic[];
}

/** Browsers and most drivers allow this without being asked. */
const INITIALIZERS: ExternalDeclaration = {
  kind: "extension",
  name: "GL_EXT_shader_non_constant_global_initializers",
  behavior: "enable",
  start: 0,
  end: 0,
  at: 0,
};
const INCLUDES = "#extension GL_GOOGLE_include_directive : enable";

const isError = ({ severity }: Diagnostic): boolean => severity === "error";

function hasInitializer(item: ExternalDeclaration): boolean {
  return (
    item.kind === "variable-declaration" && item.declarators.some(({ initializer }) => initializer)
  );
}

function check(text: string, options: ParseOptions): Checked {
  const { tree, diagnostics } = parseExpanded(text, options);
  const findings = new Findings();
  const allowing =
    tree.version === 100 && tree.items.some(hasInitializer)
      ? { ...tree, items: [INITIALIZERS, ...tree.items] }
      : tree;
  const errors = diagnostics.filter(isError);
  for (const found of checkTree(allowing, {}, findings).diagnostics)
    if (isError(found)) errors.push(found);
  return { tree, findings, errors };
}

/** A text does not say whether it is for Vulkan, nor without a `#version` whether it is ESSL. */
function checkInAnyDialect(text: string, options: ParseOptions, webgl: boolean): Checked {
  const first = check(text, options);
  if (first.errors.length === 0 || webgl || options.target) return first;
  const other: ParseOptions =
    first.tree.versionDirective || options.defaultVersion
      ? { target: "vulkan1.3" }
      : { defaultVersion: 110 };
  const second = check(text, { ...options, ...other });
  return second.errors.length < first.errors.length && (second.errors.length === 0 || other.target)
    ? second
    : first;
}

/** Which of the device's macros have the same value wherever the shader runs. */
function knownMacros(
  text: string,
  { webgl, target, preamble = "" }: MinifyOptions,
): (name: string) => boolean {
  let version: number | undefined;
  return (name) => {
    version ??= Number(/^[ \t]*#[ \t]*version[ \t]+(\d+)/m.exec(`${preamble}\n${text}`)?.[1] ?? 0);
    if (name === "GL_ES" || name === "__VERSION__") return version > 0 || webgl === true;
    if (name === "GL_FRAGMENT_PRECISION_HIGH") return version >= 130;
    return (name === "VULKAN" || name === "GL_SPIRV") && (target !== undefined || webgl === true);
  };
}

/** The options, with the device's macros spoiled in the preamble and in the included files. */
function spoilOtherTexts(options: ParseOptions, known: (name: string) => boolean): ParseOptions {
  const { include, preamble } = options;
  if (!include && !preamble) return options;
  const spoiled: ParseOptions["include"] = (name, request) => {
    const found = include?.(name, request);
    return found && { file: found.file, text: spoilDeviceMacros(decode(found.text), known, []) };
  };
  return {
    ...options,
    preamble: preamble && spoilDeviceMacros(preamble, known, []),
    include: include && spoiled,
  };
}

function definesMain({ items }: SyntaxTree): boolean {
  return items.some(
    (item) => item.kind === "function-definition" && item.prototype.name.name === "main",
  );
}

export function readShader({ source, stage, file }: MinifyShader, options: MinifyOptions): Reading {
  const text = decode(source);
  const { defines, include, target, webgl = false } = options;
  if (options.keepDirectives) return { content: minifyAsWritten(text, options), diagnostics: [] };
  const asWritten = (): Reading => ({
    content: minifyAsWritten(withIncludes(text, options, [file ?? ""]), options),
    diagnostics: [],
  });
  if (!stage || text.includes("__LINE__")) return asWritten();
  const host = options.preamble === undefined ? undefined : readPreamble(options.preamble);
  if (host && leavesMacroNames(host, text)) return asWritten();
  const preamble = host?.text;
  const known = knownMacros(text, options);
  const prefaces = findPrefaces(text, known);
  // Libraries such as lygia include files without asking for the extension.
  const first = include && text.includes("include") ? `${INCLUDES}\n${preamble ?? ""}` : preamble;
  const plain = {
    stage,
    file,
    defines,
    include,
    target,
    relaxedErrors: true,
    preamble: first,
    defaultVersion: host?.version,
  };
  const { tree, findings, errors } = checkInAnyDialect(
    spoilDeviceMacros(text, known, prefaces),
    spoilOtherTexts(plain, known),
    webgl,
  );
  // Without `main` it is a part, as Shadertoy's shaders are, and its errors may be none in the whole.
  const isWhole = definesMain(tree) || (preamble !== undefined && Boolean(options.keep?.length));
  if (!isWhole && (errors.length === 0 || !/\bmain\s*\(/.test(text))) return asWritten();
  if (errors.length > 0) {
    const diagnostics = checkInAnyDialect(text, plain, webgl).errors;
    return diagnostics.length > 0 ? { content: text, diagnostics } : asWritten();
  }
  try {
    return {
      content: buildModule(tree, findings, prefaces, host?.reserved ?? []),
      diagnostics: [],
    };
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
    if (prefaces.length > 0 || preamble) return asWritten();
    const expanded = preprocess(text, { ...plain, target: tree.target }).text.replace(
      /^[ \t]*#(?:line |extension GL_GOOGLE_include).*/gm,
      "",
    );
    return { content: minifyAsWritten(expanded.trim(), {}), diagnostics: [] };
  }
}
