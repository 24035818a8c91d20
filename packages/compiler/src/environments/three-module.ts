/** Finds the chunks and the prelude in the text of three.module.js. What it cannot find is left out. */

export interface ThreeTexts {
  readonly chunks: Record<string, string>;
  readonly prelude?: { vertex: string; fragment: string };
  /** The names that three.js replaces by numbers, such as NUM_DIR_LIGHTS. */
  readonly counts: string[];
}

function readChunks(text: string): Record<string, string> {
  const strings = new Map<string, string>();
  for (const [, name, literal] of text.matchAll(/^(?:var|const) ([\w$]+) = (".*");\r?$/gm))
    strings.set(name, literal);
  const table = /^(?:var|const) ShaderChunk = \{([^}]*)\}/m.exec(text)?.[1] ?? "";
  const chunks: Record<string, string> = {};
  for (const [, name, variable] of table.matchAll(/(\w+): ([\w$]+)/g)) {
    const literal = strings.get(variable);
    if (literal) chunks[name] = JSON.parse(literal) as string;
  }
  return chunks;
}

type Rule = readonly [RegExp, (name: string, chunks: Record<string, string>) => string];

/** The GLSL that an element of a prefix's array stands for. A made function needs only its type. */
const ELEMENTS: readonly Rule[] = [
  [/^'([^'\\]*)',?$/, (literal) => literal],
  [/ShaderChunk\[ '(\w+)' \]/, (name, chunks) => chunks[name] ?? ""],
  [/getTexel\w+Function\( '(\w+)'/, (name) => `vec4 ${name}(vec4 color) { return color; }`],
  [/getToneMappingFunction\( '(\w+)'/, (name) => `vec3 ${name}(vec3 color) { return color; }`],
  [/getLuminanceFunction/, () => "float luminance(const in vec3 color) { return color.g; }"],
];

function readElement(line: string, chunks: Record<string, string>): string[] {
  for (const [pattern, toGlsl] of ELEMENTS) {
    const match = pattern.exec(line);
    if (!match) continue;
    const glsl = toGlsl(match[1], chunks);
    const isConditional = /^[^']* \? /.test(line);
    return [isConditional ? `#ifdef TONE_MAPPING\n${glsl}\n#endif` : glsl];
  }
  return [];
}

/** Each later array goes before the earlier ones. That of a RawShaderMaterial has no whole line. */
function readPrefix(text: string, name: string, chunks: Record<string, string>): string {
  const arrays = [...text.matchAll(new RegExp(`\\b${name} = \\[([^]*?)^\\s*\\]\\.`, "gm"))];
  const lines = arrays.reverse().flatMap(([, body]) => body.split("\n"));
  return lines.flatMap((line) => readElement(line.trim(), chunks)).join("\n");
}

export function readThreeModule(text: string): ThreeTexts {
  const chunks = readChunks(text);
  const vertex = readPrefix(text, "prefixVertex", chunks);
  const fragment = readPrefix(text, "prefixFragment", chunks);
  const isWhole = [vertex, fragment].every(
    (prefix) => prefix.includes("#define varying") && prefix.includes("viewMatrix"),
  );
  const counts = Array.from(text.matchAll(/\.replace\( \/((?:NUM|UNION)_\w+)\/g/g), ([, n]) => n);
  return { chunks, counts, prelude: isWhole ? { vertex, fragment } : undefined };
}
