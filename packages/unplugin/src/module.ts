/** Writes the JavaScript module. All that comes from a shader is written as a literal. */

/** These could end an inline `<script>`, or a line for a tool that reads the module as text. */
const UNSAFE = /[<\u2028\u2029]/g;

const escape = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

function literal(value: unknown): string {
  if (value instanceof Uint32Array) return `new Uint32Array([${value.join()}])`;
  if (typeof value !== "object" || value === null || Array.isArray(value))
    return JSON.stringify(value).replace(UNSAFE, escape);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  const key = (name: string): string => (name === "__proto__" ? '["__proto__"]' : literal(name));
  return `{${fields.map(([name, field]) => `${key(name)}:${literal(field)}`).join()}}`;
}

export function writeModule(value: object | string): string {
  return `export default ${literal(value)};\n`;
}
