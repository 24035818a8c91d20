/** Writes the JavaScript module. All that comes from a shader is written as a literal. */

/** These could end an inline `<script>`, or a line for a tool that reads the module as text. */
const UNSAFE = /[<\u2028\u2029]/g;

const escape = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

function literal(value: unknown): string {
  if (value instanceof Uint32Array) return `new Uint32Array([${value.join()}])`;
  return JSON.stringify(value).replace(UNSAFE, escape);
}

export function writeModule(fields: object): string {
  const lines = Object.entries(fields).map(([name, value]) => `  ${name}: ${literal(value)},\n`);
  return `export default {\n${lines.join("")}};\n`;
}
