/** Takes apart a prototype such as `vec3 mix(vec3, vec3, float)`. */
import { tokenize } from "./tokens.js";

export function nameOfPrototype(prototype: string): string {
  return /(\w+)\(/.exec(prototype)?.[1] ?? prototype;
}

/** The range of each parameter in the text. */
export function parameterRanges(prototype: string, name: string): [number, number][] {
  const tokens = tokenize(prototype);
  const open = tokens.findIndex(({ text }, i) => text === "(" && tokens[i - 1]?.text === name);
  const ranges: [number, number][] = [];
  let first = open + 1;
  for (let index = first, depth = 0; open >= 0 && index < tokens.length && depth >= 0; index++) {
    const { text, offset } = tokens[index];
    if ("([<".includes(text)) depth++;
    else if (")]>".includes(text)) depth--;
    if (depth < 0 || (depth === 0 && text === ",")) {
      if (index > first) ranges.push([tokens[first].offset, offset]);
      first = index + 1;
    }
  }
  return ranges;
}
