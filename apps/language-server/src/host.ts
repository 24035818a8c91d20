/** What a workspace needs of the world around it. Node's is in `node`, and a page's in `service.ts`. */
import type { CompileOptions, Environment } from "@x/compiler";
import type { Place } from "@x/diagnostics";

/** What a project says of one file. */
export interface Project {
  readonly options: CompileOptions;
  readonly includeFolders?: readonly string[];
  readonly includeRoots?: readonly string[];
  /** Why the project file could not be used. */
  readonly problem?: { readonly message: string; readonly place: Place };
}

/** Paths are absolute and have forward slashes. A document that is no file goes by its URI. */
export interface Host {
  pathOf(uri: string): string;
  uriOf(path: string): string;
  /** The one name of a file, whatever links or letter case lead to it. */
  realPath(path: string): string;
  read(path: string): string | undefined;
  /** The files under a folder that may be shaders or headers. */
  shadersUnder(folder: string): string[];
  projectOf(path: string): Project;
  installedThree(folder: string): Environment | undefined;
  /** A URI at which the editor can show an environment's text. */
  uriOfText(name: string, text: string): string | undefined;
}
