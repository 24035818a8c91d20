/** The open documents, and the checked shaders that are made of them and of the disk. */
import { basename, dirname, isAbsolute, resolve } from "node:path";
import { createIncludeResolver } from "@x/compiler/internal";
import { hasErrors } from "@x/diagnostics";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { pathOf, readText, shadersUnder, uriOf } from "./files.js";
import { glsl } from "./languages/glsl.js";
import { hlsl } from "./languages/hlsl.js";
import type { Checked, Language } from "./languages/language.js";
import { buildIndex, type Index } from "./mentions.js";
import { forVulkan, isForVulkan, type Profile, profileOf } from "./profile.js";
import type { Settings } from "./settings.js";

/** A file with all that it includes. */
export interface Shader extends Checked {
  readonly path: string;
  readonly profile: Profile;
  readonly language: Language;
  /** Every path that was read or looked for: a change to any of them outdates the shader. */
  readonly reads: ReadonlySet<string>;
  index(): Index;
}

/** Texts that stand in for those of files, by path. */
export type Overlay = ReadonlyMap<string, string>;

function includes(shader: Shader, path: string): boolean {
  return shader.sources.files.some(({ name }) => name === path);
}

export class Workspace {
  roots: string[] = [];
  private settings: Settings = {};
  private readonly documents = new Map<string, TextDocument>();
  private readonly shaders = new Map<string, Shader>();

  configure(settings: Settings): void {
    this.settings = settings;
    this.shaders.clear();
  }

  /** Takes a document that was opened or edited. */
  update(document: TextDocument): void {
    const path = pathOf(document.uri);
    this.documents.set(path, document);
    this.outdate(path);
  }

  close(uri: string): void {
    this.documents.delete(pathOf(uri));
    this.outdate(pathOf(uri));
  }

  outdate(path: string): void {
    for (const [root, { reads }] of this.shaders) if (reads.has(path)) this.shaders.delete(root);
  }

  openDocuments(): TextDocument[] {
    return [...this.documents.values()];
  }

  /** An editor knows an open file only by its own spelling of the URI. */
  uriOf(path: string): string {
    return this.documents.get(path)?.uri ?? uriOf(path);
  }

  /** The shader that gives an open file its meaning: for a header, an open includer if it has one. */
  contextOf(path: string): Shader {
    const own = this.shaderOf(path);
    if (!own.profile.header) return own;
    for (const other of this.documents.keys()) {
      const shader = this.shaderOf(other);
      if (!shader.profile.header && includes(shader, path)) return shader;
    }
    return own;
  }

  /**
   * Reads the shaders of the workspace, or without one those around `origin`. The result gives a
   * file's own shader and all that include it, whether they are open or not.
   */
  includerSearch(origin: string): (path: string) => Shader[] {
    const folders = this.roots.length > 0 || !isAbsolute(origin) ? this.roots : [dirname(origin)];
    const paths = new Set([...this.documents.keys(), ...folders.flatMap(shadersUnder)]);
    const texts = Array.from(paths, (path) => [path, this.read(path) ?? ""]).filter(([, text]) =>
      text.includes("include"),
    );
    const checked = new Map<string, Shader>();
    return (path) => {
      // Only a file that has the name of an includer in its text can be one too.
      const candidates = new Set([path]);
      for (const included of candidates)
        for (const [other, text] of texts)
          if (text.includes(basename(included))) candidates.add(other);
      for (const other of [...candidates, ...this.documents.keys()])
        if (!checked.has(other)) checked.set(other, this.shaderOf(other));
      return [...checked.values()].filter((shader) => includes(shader, path));
    };
  }

  /** The same shader, as it would be with other texts. */
  withOverlay({ path, profile }: Shader, overlay: Overlay): Shader {
    return this.check(path, profile, overlay);
  }

  private read(path: string): string | undefined {
    return this.documents.get(path)?.getText() ?? readText(path);
  }

  private shaderOf(path: string): Shader {
    const known = this.shaders.get(path);
    if (known) return known;
    const document = this.documents.get(path);
    const profile = profileOf(path, this.read(path) ?? "", document?.languageId, this.settings);
    let shader = this.check(path, profile);
    const wasGuessed = !this.settings.target && profile.target === "none";
    if (
      wasGuessed &&
      hasErrors(shader.diagnostics) &&
      shader.sources.files.slice(1).some(({ text }) => isForVulkan(text))
    )
      shader = this.check(path, forVulkan(profile));
    if (document) this.shaders.set(path, shader);
    return shader;
  }

  private check(path: string, profile: Profile, overlay?: Overlay): Shader {
    const { includeFolders = [], defines = {} } = this.settings;
    const reads = new Set<string>();
    const read = (file: string): string | undefined => {
      reads.add(file);
      return overlay?.get(file) ?? this.read(file);
    };
    const roots = this.roots.length > 0 ? this.roots : [dirname(path)];
    const search = createIncludeResolver({
      read: (file) => read(resolve(file)),
      folders: includeFolders.flatMap((folder) => roots.map((root) => resolve(root, folder))),
    });
    const language = profile.language === "hlsl" ? hlsl : glsl;
    const checked = language.check(
      read(path) ?? "",
      {
        file: path,
        defines: Object.fromEntries(
          Object.entries(defines).map(([name, body]) => [
            name,
            body === null ? null : String(body),
          ]),
        ),
        include(name, request) {
          const found = search(name, request);
          return found && { ...found, file: resolve(found.file) };
        },
      },
      profile,
      this.settings,
    );
    let index: Index | undefined;
    return {
      ...checked,
      path,
      profile,
      language,
      reads,
      index: () => (index ??= buildIndex(checked.sources, checked.analyze())),
    };
  }
}
