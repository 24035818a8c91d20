/** A text with all that it includes. It is checked when something first needs the result. */
import type { CompileOptions } from "@x/compiler";
import { checkInEnvironment } from "@x/compiler/environments";
import { createIncludeResolver, judgeWarnings } from "@x/compiler/internal";
import {
  type Diagnostic,
  fileAt,
  hasErrors,
  type Position,
  type SourceTable,
} from "@x/diagnostics";
import type { IncludeResolver } from "@x/preprocessor";
import { resolve } from "pathe";
import type { Project } from "./host.js";
import { glsl } from "./languages/glsl.js";
import { hlsl } from "./languages/hlsl.js";
import type { Checked, Language } from "./languages/language.js";
import { buildIndex, type Index } from "./mentions.js";
import { BundlerIncludes } from "./reading/bundler-includes.js";
import { despiteHoles } from "./reading/holes.js";
import type { Profile } from "./reading/profile.js";
import { secondGuess } from "./reading/second-guess.js";
import type { Template } from "./reading/templates.js";

/** Texts that stand in for those of files, by real path. */
export type Overlay = ReadonlyMap<string, string>;

export interface Files {
  realPath(path: string): string;
  /** Takes a real path. */
  read(path: string): string | undefined;
}

export interface Source {
  /** As the editor or the folder has it, perhaps through a link. */
  readonly foundAt: string;
  readonly text: string;
  readonly profile: Profile;
  /** With the editor's include folders among its own. */
  readonly project: Project;
  readonly roots: readonly string[];
  readonly template?: Template;
}

/** Names each file by its real path, but searches beside it where it was found, as the command does. */
export function resolverOf(files: Files, foundAt: string, project: Project): IncludeResolver {
  const { includeFolders: folders, includeRoots: roots = [] } = project;
  const realPath = (path: string): string => files.realPath(resolve(path));
  const search = createIncludeResolver({
    read: (path) => files.read(realPath(path)),
    folders,
    confine: roots.length > 0 ? { roots, realPath } : undefined,
  });
  const places = new Map([[files.realPath(foundAt), foundAt]]);
  return (name, request) => {
    const found = search(name, { ...request, from: places.get(request.from) ?? request.from });
    if (!found) return project.options.include?.(name, request);
    const file = realPath(found.file);
    places.set(file, found.file);
    return { ...found, file };
  };
}

function errorsOf({ diagnostics }: Checked): number {
  return diagnostics.filter(({ severity }) => severity === "error").length;
}

export class Shader {
  /** The real path. Every file of `sources` goes by its real path too. */
  readonly path: string;
  readonly text: string;
  readonly profile: Profile;
  readonly project: Project;
  readonly template: Template | undefined;
  readonly language: Language;
  /** Every path that was read or looked for: a change to any of them outdates the shader. */
  readonly reads = new Set<string>();
  private readonly source: Source;
  private readonly files: Files;
  private result: Checked | undefined;
  private knownIndex: Index | undefined;

  constructor(source: Source, files: Files) {
    this.source = source;
    this.files = files;
    this.path = files.realPath(source.foundAt);
    this.text = source.text;
    this.profile = source.profile;
    this.project = source.project;
    this.template = source.template;
    this.language = source.profile.language === "hlsl" ? hlsl : glsl;
  }

  get sources(): SourceTable {
    return this.checked().sources;
  }

  get diagnostics(): readonly Diagnostic[] {
    return this.checked().diagnostics;
  }

  get syntaxErrors(): readonly Diagnostic[] {
    return this.checked().syntaxErrors;
  }

  errorCount(): number {
    return errorsOf(this.checked());
  }

  index(): Index {
    return (this.knownIndex ??= buildIndex(this.sources, this.checked().analyze()));
  }

  includes(path: string): boolean {
    return this.sources.files.some(({ name }) => name === path);
  }

  /** As the user wrote it, without what an environment adds. */
  textOf(path: string): string | undefined {
    return path === this.path ? this.text : this.files.read(path);
  }

  isInEpilogue(position: Position): boolean {
    return position > this.text.length && fileAt(this.sources, position)?.base === 0;
  }

  /** Whether a position is in a file of the user's. */
  isWritten(position: Position): boolean {
    const file = fileAt(this.sources, position);
    return file !== null && !file.name.startsWith("<") && !this.isInEpilogue(position);
  }

  /** The same shader, as it would be with other texts. */
  withOverlay(overlay: Overlay): Shader {
    const { files, source } = this;
    return new Shader(
      { ...source, text: overlay.get(this.path) ?? this.text },
      { ...files, read: (path) => overlay.get(path) ?? files.read(path) },
    );
  }

  private checked(): Checked {
    if (this.result) return this.result;
    const { options, isGuessed } = this.profile;
    const first = this.check(options);
    const other = isGuessed && hasErrors(first.diagnostics) && secondGuess(options, first);
    const second = other ? this.check(other) : first;
    // A sign of Vulkan is certain, while a channel's kind only holds if it helps.
    const isBetter =
      other && (other.target !== options.target || errorsOf(second) < errorsOf(first));
    return (this.result = isBetter ? second : first);
  }

  private check(given: CompileOptions): Checked {
    const { files, language, path, profile, reads, template } = this;
    const watched: Files = {
      realPath: (file) => (reads.add(file), files.realPath(file)),
      read: (file) => (reads.add(file), files.read(file)),
    };
    const search = resolverOf(watched, this.source.foundAt, this.project);
    const bundler = profile.mayBeBundled ? new BundlerIncludes() : undefined;
    const include = bundler?.resolver(search, this.source.roots) ?? search;
    const source = bundler?.rewrite(this.text) ?? this.text;
    const options = { ...given, file: path, include };
    const attempt = (text: string, own: CompileOptions): Checked => {
      const checked = language.check(text, own, profile.header && !options.environment);
      if (!template) return checked;
      const diagnostics = despiteHoles(template, path, checked.diagnostics, checked.syntaxErrors);
      return { ...checked, diagnostics };
    };
    const checked = options.environment
      ? checkInEnvironment(source, options, attempt)
      : attempt(source, options);
    const diagnostics = judgeWarnings(checked.diagnostics, options).map((each) =>
      bundler && each.code.startsWith("include-")
        ? { ...each, message: bundler.restore(each.message) }
        : each,
    );
    return { ...checked, diagnostics };
  }
}
