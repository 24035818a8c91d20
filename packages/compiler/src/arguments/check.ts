/** JavaScript callers have no types to stop a wrong argument, so the public functions throw at one. */
import { STAGES } from "@x/intermediate";
import type { IncludeResolver } from "@x/preprocessor";
import type { CompileOptions, Shader } from "../options.js";
import { optionSchemas } from "./option-schemas.js";
import {
  describeValue,
  fields,
  findMismatch,
  pathText,
  STRING,
  words,
  type Schema,
} from "./schema.js";

export function check(name: string, value: unknown, schema: Schema): void {
  const mismatch = findMismatch(value, schema);
  if (mismatch) throw new TypeError(`${pathText([name, ...mismatch.path])} ${mismatch.problem}`);
}

function checkText(name: string, text: unknown): void {
  if (typeof text === "string" || ArrayBuffer.isView(text)) return;
  if (describeValue(text) === "an ArrayBuffer") return;
  throw new TypeError(
    `${name} must be a string, a Uint8Array or an ArrayBuffer, not ${describeValue(text)}`,
  );
}

function checkIncluded(name: string, found: unknown): void {
  if (found === undefined || found === null) return;
  const call = `what options.include gave for '${name}'`;
  if (found instanceof Promise)
    throw new TypeError(`${call} is a promise, which needs compileAsync`);
  const { file, text } = found as Record<string, unknown>;
  if (typeof file !== "string")
    throw new TypeError(`${call} must be { file, text } or undefined, not ${describeValue(found)}`);
  checkText(`the text of ${call}`, text);
}

function checkingAnswers(include: IncludeResolver): IncludeResolver {
  return (name, request) => {
    const found = include(name, request);
    checkIncluded(name, found);
    return found;
  };
}

let optionsSchema: Schema | undefined;
let shaderSchema: Schema | undefined;

const schemaOfOptions = (): Schema => (optionsSchema ??= fields({}, optionSchemas()));

export function checkOptions(options: unknown): void {
  check("options", options, schemaOfOptions());
}

function checked(options: CompileOptions): CompileOptions {
  checkOptions(options);
  const { include } = options;
  return include ? { ...options, include: checkingAnswers(include) } : options;
}

/** Gives the options to compile with. */
export function checkCall(source: unknown, options: CompileOptions): CompileOptions {
  checkText("source", source);
  return checked(options);
}

/** A shader may carry the caller's own fields, but an option there would have no effect. */
export function checkShaders(shaders: readonly Partial<Shader>[]): void {
  check("shaders", shaders, { type: "array", items: { instanceOf: "Object" } });
  const schema = (shaderSchema ??= fields({}, { stage: words(...STAGES), file: STRING }));
  const { properties = {} } = schemaOfOptions();
  shaders.forEach((shader, i) => {
    const { source, stage, file } = shader;
    checkText(`shaders[${i}].source`, source);
    check(`shaders[${i}]`, { stage, file }, schema);
    for (const key of Object.keys(shader))
      if (key !== "stage" && key !== "file" && Object.hasOwn(properties, key))
        throw new TypeError(`shaders[${i}].${key} must be in options`);
  });
}

export function checkProgramCall(
  shaders: readonly Shader[],
  options: CompileOptions,
): CompileOptions {
  checkShaders(shaders);
  return checked(options);
}
