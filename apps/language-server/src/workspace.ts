/** The open documents, and the shaders that are made of them and of the disk. */
import type { SourceFile } from "@x/diagnostics";
import { dirname, resolve } from "pathe";
import type { Request } from "./features/request.js";
import type { Host, Project } from "./host.js";
import { profileOf } from "./reading/profile.js";
import { isScript, type Template, templatesIn } from "./reading/templates.js";
import type { Settings } from "./settings.js";
import { type Files, Shader } from "./shader.js";

export interface Document {
  readonly uri: string;
  readonly languageId: string;
  getText(): string;
}

export class Workspace {
  roots: string[] = [];
  readonly host: Host;
  /** An open document wins over the disk. */
  readonly files: Files;
  private settings: Settings = {};
  /** By URI, with its real path. The one that was edited last is last. */
  private readonly documents = new Map<string, { document: Document; path: string }>();
  /** By URI: one for a shader's file, and any number for a script. */
  private readonly shaders = new Map<string, Shader[]>();
  private lastProbe: { key: string; path: string; shader: Shader } | undefined;

  constructor(host: Host) {
    this.host = host;
    this.files = {
      realPath: (path) => host.realPath(path),
      read: (path) => this.documentAt(path)?.getText() ?? host.read(path),
    };
  }

  configure(settings: Settings): void {
    this.settings = settings;
    this.outdateAll();
  }

  /** Takes a document that was opened or edited. */
  update(document: Document): void {
    this.close(document.uri);
    this.documents.set(document.uri, { document, path: this.realPathOf(document.uri) });
  }

  close(uri: string): void {
    this.documents.delete(uri);
    this.outdate(uri);
  }

  outdate(uri: string): void {
    const paths = [this.host.pathOf(uri), this.realPathOf(uri)];
    if (this.lastProbe?.path !== paths[1]) this.lastProbe = undefined;
    this.shaders.delete(uri);
    for (const [root, shaders] of this.shaders)
      if (shaders.some(({ reads }) => paths.some((path) => reads.has(path))))
        this.shaders.delete(root);
  }

  outdateAll(): void {
    this.shaders.clear();
    this.lastProbe = undefined;
  }

  openDocuments(): Document[] {
    return Array.from(this.documents.values(), ({ document }) => document);
  }

  isOpen(path: string): boolean {
    return this.documentAt(path) !== undefined;
  }

  realPathOf(uri: string): string {
    return this.host.realPath(this.host.pathOf(uri));
  }

  /** An editor knows an open file only by its own spelling of the URI, and a root by its own path. */
  uriOf(path: string): string {
    const { host } = this;
    const underRoots = this.roots.flatMap((root) => {
      const real = `${host.realPath(root)}/`;
      return path.startsWith(real) ? resolve(root, path.slice(real.length)) : [];
    });
    return this.documentAt(path)?.uri ?? host.uriOf(underRoots.at(0) ?? path);
  }

  uriOfSource(shader: Shader, { name, text, base }: SourceFile): string | undefined {
    return shader.isWritten(base) ? this.uriOf(name) : this.host.uriOfText(name, text);
  }

  /** The shaders that give a document its meaning: for a header, an open includer if it has one. */
  contextsOf(document: Document): Shader[] {
    const own = this.shadersIn(document);
    const [first] = own;
    if (own.length !== 1 || first.template || !first.profile.includable) return own;
    const includer = this.openDocuments()
      .flatMap((other) => this.shadersIn(other))
      .find((shader) => shader !== first && !shader.profile.header && shader.includes(first.path));
    return includer ? [includer] : own;
  }

  /** Null in a script, outside its shaders. */
  requestAt(document: Document, offset: number): Request | null {
    const path = this.realPathOf(document.uri);
    const shader = this.contextsOf(document).find(
      ({ template, text, path: root }) =>
        root !== path || !template || (template.start <= offset && offset <= text.length),
    );
    if (!shader) return null;
    const text = shader.path === path ? shader.text : document.getText();
    return { workspace: this, shader, path, text, offset };
  }

  /** A shader with another text for one file. That stays the same while one statement is typed. */
  probe(shader: Shader, path: string, text: string): Shader {
    const { header, options } = shader.profile;
    const key = JSON.stringify([shader.path, header, options.stage, options.target]) + text;
    if (this.lastProbe?.key !== key || this.lastProbe.path !== path)
      this.lastProbe = { key, path, shader: shader.withOverlay(new Map([[path, text]])) };
    return this.lastProbe.shader;
  }

  shadersIn(document: Document): Shader[] {
    const { uri, languageId } = document;
    const shaders =
      this.shaders.get(uri) ??
      this.shadersOf(this.host.pathOf(uri), document.getText(), languageId);
    this.shaders.set(uri, shaders);
    return shaders;
  }

  shadersOf(path: string, text: string, languageId: string): Shader[] {
    const { host, settings } = this;
    const create = (template?: Template): Shader => {
      const project = this.projectOf(path);
      const own = { text: template?.text ?? text, project };
      const profile = profileOf({
        ...own,
        path,
        languageId,
        settings,
        embedded: template && { template, script: text },
        installedThree: () => host.installedThree(dirname(path)),
      });
      return new Shader(
        { ...own, foundAt: path, roots: this.roots, profile, template },
        this.files,
      );
    };
    return isScript(path, languageId) ? templatesIn(text, path).map(create) : [create()];
  }

  projectOf(path: string): Project {
    const project = this.host.projectOf(path);
    const roots = this.roots.length > 0 ? this.roots : [dirname(path)];
    const { includeFolders = [] } = this.settings;
    const own = includeFolders.flatMap((folder) => roots.map((root) => resolve(root, folder)));
    return { ...project, includeFolders: [...own, ...(project.includeFolders ?? [])] };
  }

  private documentAt(path: string): Document | undefined {
    return [...this.documents.values()].findLast((open) => open.path === path)?.document;
  }
}
