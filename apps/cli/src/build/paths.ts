/** The names of a build's sources and outputs. */
import { dirname, join, relative } from "node:path";

export const fromHere = (path: string): string => relative(".", path) || ".";

export function memoized<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key)!;
  };
}

/** `relative` is slow for thousands of files, and they lie in few folders. */
export function renamer(rename: (folder: string) => string): (file: string) => string {
  const ofFolder = memoized((folder: string) => join(rename(folder), "_").slice(0, -1));
  return (file) => {
    const folder = dirname(file);
    return ofFolder(folder) + file.slice(folder.length).replace(/^[\\/]/, "");
  };
}

/** Where the outputs of a folder's shaders go. One outside `root` is mirrored without its `..`. */
export function mirror(root: string, outputFolder: string): (file: string) => string {
  return renamer((folder) =>
    join(outputFolder, relative(root, folder).replace(/^(\.\.([\\/]|$))+/, "")),
  );
}
