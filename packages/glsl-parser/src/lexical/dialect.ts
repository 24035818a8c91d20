/** GLSL's rules for the preprocessor, with its own two directives, `#version` and `#extension`. */
import type { Log, Span } from "@x/diagnostics";
import { resolveTarget } from "@x/intermediate";
import {
  decimalValue,
  expectedInDirective,
  extraTokens,
  GLSL_NUMBERS,
  leadingDirective,
  type Dialect,
  type Feature,
  type Token,
} from "@x/preprocessor/internal";
import type { ParseOptions } from "../options.js";
import {
  applyExtension,
  isOpen,
  remedyFor,
  type ExtensionSet,
  type Gate,
  type Language,
} from "./language.js";
import * as messages from "./messages.js";
import { checkMacroName, predefinedMacro } from "./predefined.js";
import { fitVersion, resolveVersion, versionFromOption, type Version } from "./version.js";

const FEATURES: { readonly [Name in Feature]?: Gate } = {
  "line-continuation": { desktop: 420, es: 300, extensions: ["GL_ARB_shading_language_420pack"] },
  "token-pasting": { desktop: 130 },
  stringizing: { desktop: 130 },
  include: { extensions: ["GL_GOOGLE_include_directive", "GL_ARB_shading_language_include"] },
  "file-names": { extensions: ["GL_GOOGLE_cpp_style_line_directive"] },
  "undefined-in-condition": { desktop: 110 },
};

/** The version that takes the most of what snippets use. */
const LENIENT: Version = { version: 460, profile: "compatibility" };
const BEHAVIORS = ["require", "enable", "warn", "disable"];
const PROFILES = ["core", "compatibility", "es"];

function versionOfLine(
  log: Log | null,
  [number, name]: readonly Token[],
  where: Span,
): Version | null {
  if (number?.kind !== "integer") return null;
  const profile = PROFILES.includes(name?.text) ? name.text : null;
  return resolveVersion(log, decimalValue(number.text), profile, where);
}

export class GlslDialect implements Dialect {
  readonly numbers: Dialect["numbers"] = GLSL_NUMBERS;
  readonly cTokens = false;
  readonly fxcArguments = false;
  readonly language: Language;
  versionDirective: Span | null = null;
  private readonly options: ParseOptions;
  private readonly text: string;
  private readonly extensions: ExtensionSet = new Set();
  /** Where `#version` is, if it is the first thing in the text. */
  private readonly leadingVersion: number | null = null;

  constructor(text: string, options: ParseOptions) {
    const { stage = null, version, defaultVersion, webgl = false } = options;
    this.options = options;
    this.text = text;
    const target = resolveTarget(webgl ? "none" : (options.target ?? "none"));
    this.language = {
      version: LENIENT.version,
      profile: LENIENT.profile,
      lenient: true,
      stage,
      target,
      webgl,
    };
    // The version decides macros that the preamble may test, so it is looked up first.
    const line = leadingDirective(text, this, 4);
    const leads = line.at(1)?.text === "version";
    if (leads) this.leadingVersion = line[0].start;
    if (!leads && !stage && version === undefined && defaultVersion === undefined) return;
    const written =
      leads && version === undefined ? versionOfLine(null, line.slice(2), line[0]) : null;
    const chosen = written ?? versionFromOption(null, version ?? defaultVersion ?? 100);
    this.language = {
      version: chosen.version,
      profile: chosen.profile,
      lenient: false,
      stage,
      target,
      webgl,
    };
  }

  get snippet(): boolean {
    return this.language.lenient;
  }

  predefined(name: string): string | null {
    return predefinedMacro(name, this.language);
  }

  lacks(feature: Feature): string | null {
    const gate = FEATURES[feature] ?? {};
    if (this.language.webgl && feature === "line-continuation") return null;
    const open = this.language.lenient || isOpen(gate, this.language, this.extensions);
    return open ? null : remedyFor(gate, this.language);
  }

  lineOffset(): number {
    return this.language.profile === "es" || this.language.version >= 330 ? 0 : 1;
  }

  checkMacroName(log: Log, name: Token): void {
    // GL_EXT_spirv_intrinsics lets a header stand in for an extension, and define its macro.
    if (this.extensions.has("GL_EXT_spirv_intrinsics")) return;
    checkMacroName(
      log,
      name,
      this.language,
      this.language.webgl || (this.options.relaxedErrors ?? false),
    );
  }

  readDirective(log: Log, directive: Token, operands: Token[]): "pass" | "done" | "unknown" {
    if (directive.text === "extension") return this.readExtension(log, directive, operands);
    if (directive.text !== "version") return "unknown";
    this.readVersion(log, directive, operands);
    return "done";
  }

  /** Whether the version is final: no later directive can change it, and nor will `finish`. */
  isSettled(): boolean {
    const { language } = this;
    const { stage, target } = language;
    return this.versionDirective !== null && fitVersion(null, language, stage, target) === language;
  }

  /** Reports a version that the options or the stage rule out. Called once no directive matters. */
  finish(log: Log): void {
    const { language, options } = this;
    if (language.lenient) return;
    const option = options.version ?? options.defaultVersion;
    if (option !== undefined) versionFromOption(log, option);
    const byExtension =
      language.stage === "compute" && this.extensions.has("GL_ARB_compute_shader");
    const stage = byExtension ? null : language.stage;
    const { version, profile } = fitVersion(log, language, stage, language.target);
    language.version = version;
    language.profile = profile;
  }

  private readVersion(log: Log, directive: Token, operands: Token[]): void {
    const { start, end, at } = directive;
    const overridden = this.options.version !== undefined;
    const first = this.versionDirective === null;
    this.versionDirective ??= { start, end, at };
    const written = first && !overridden ? versionOfLine(log, operands, directive) : null;
    if (written) Object.assign(this.language, written);
    const [number, name, extra] = operands;
    const { version, profile } = written ?? LENIENT;
    if (profile === "es" && version >= 300 && /[^ \t\uFEFF]/.test(this.text.slice(0, start))) {
      log.report(messages.versionNotOnFirstLine, directive);
    }
    if (start !== this.leadingVersion) {
      log.report(messages.misplacedVersion, directive);
    } else if (number?.kind !== "integer") {
      log.report(expectedInDirective, number ?? directive, "version", "a number");
    } else if (name && !PROFILES.includes(name.text)) {
      log.report(expectedInDirective, name, "version", "'core', 'compatibility' or 'es'");
    } else if (extra) {
      log.report(extraTokens, extra, "version");
    }
  }

  private readExtension(log: Log, directive: Token, operands: Token[]): "pass" | "done" {
    const [name, colon, behavior, extra] = operands;
    const expected = (token: Token | undefined, what: string): "done" => {
      log.report(expectedInDirective, token ?? directive, "extension", what);
      return "done";
    };
    if (name?.kind !== "identifier") return expected(name, "an extension's name");
    if (colon?.kind !== ":") return expected(colon, "':'");
    if (!BEHAVIORS.includes(behavior?.text)) {
      return expected(behavior, "'require', 'enable', 'warn' or 'disable'");
    }
    if (extra) log.report(extraTokens, extra, "extension");
    applyExtension(this.extensions, operands, this.language);
    return "pass";
  }
}
