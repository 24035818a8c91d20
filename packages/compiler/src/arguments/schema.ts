/** The part of JSON Schema that describes options, so that one table serves calls and files alike. */
import { closestName } from "@x/diagnostics";

export interface Schema {
  readonly type?: "boolean" | "integer" | "number" | "string" | "null" | "array" | "object";
  readonly enum?: readonly string[];
  readonly pattern?: string;
  readonly minimum?: number;
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  /** With `instanceOf: "Map"`, this describes the map's values. */
  readonly additionalProperties?: Schema | false;
  readonly anyOf?: readonly Schema[];
  /** How a message says what is expected, where the other fields would not. */
  readonly title?: string;
  /** For what JSON cannot hold. */
  readonly instanceOf?: "Function" | "Map" | "Object";
}

export const BOOLEAN: Schema = { type: "boolean" };
export const STRING: Schema = { type: "string" };
export const COUNT: Schema = { type: "integer", minimum: 0 };
export const FUNCTION: Schema = { instanceOf: "Function" };

export const words = (...list: readonly string[]): Schema => ({ type: "string", enum: list });
export const either = (...anyOf: Schema[]): Schema => ({ anyOf });
export const listOf = (items: Schema): Schema => ({ type: "array", items });
export const recordOf = (value: Schema): Schema => ({
  type: "object",
  additionalProperties: value,
});
export const mapOf = (value: Schema): Schema => ({
  instanceOf: "Map",
  additionalProperties: value,
});

export function fields(
  required: Record<string, Schema>,
  optional: Record<string, Schema> = {},
): Schema {
  const properties = { ...required, ...optional };
  return {
    type: "object",
    properties,
    required: Object.keys(required),
    additionalProperties: false,
  };
}

export type Path = (string | number)[];

export interface Mismatch {
  readonly path: Path;
  /** It reads on from the path: "must be a string, not 5". */
  readonly problem: string;
}

const tagOf = (value: unknown): string => Object.prototype.toString.call(value);
const kindOf = (value: unknown): string => tagOf(value).slice(8, -1);

const KINDS: Record<
  NonNullable<Schema["type"]>,
  readonly [noun: string, (value: unknown) => boolean]
> = {
  boolean: ["true or false", (value) => typeof value === "boolean"],
  integer: ["a whole number", Number.isInteger],
  number: ["a number", Number.isFinite],
  string: ["a string", (value) => typeof value === "string"],
  null: ["null", (value) => value === null],
  array: ["an array", Array.isArray],
  object: ["a plain object", (value) => tagOf(value) === "[object Object]"],
};

function hasKind(value: unknown, { type, instanceOf }: Schema): boolean {
  if (type) return KINDS[type][1](value);
  if (instanceOf === "Map") return kindOf(value) === "Map";
  return instanceOf === "Function" ? typeof value === "function" : Object(value) === value;
}

function expectation(schema: Schema): string {
  const { title, anyOf, type, minimum, instanceOf } = schema;
  if (title) return title;
  if (anyOf) return anyOf.map(expectation).join(" or ");
  if (schema.enum) return `one of ${schema.enum.map((word) => `"${word}"`).join(", ")}`;
  if (!type) return instanceOf === "Object" ? "an object" : `a ${instanceOf}`;
  return KINDS[type][0] + (minimum === undefined ? "" : ` from ${minimum}`);
}

export function describeValue(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Object(value) !== value) return String(value);
  const kind = kindOf(value);
  return `${/^[AEIO]/.test(kind) ? "an" : "a"} ${kind}`;
}

function choiceFor(value: unknown, choices: readonly Schema[]): Schema | undefined {
  return choices.find((choice) => fitsItself(value, choice));
}

function fitsItself(value: unknown, schema: Schema): boolean {
  if (schema.anyOf) return choiceFor(value, schema.anyOf) !== undefined;
  if (!hasKind(value, schema)) return false;
  if (schema.enum) return schema.enum.includes(value as string);
  if (schema.pattern) return new RegExp(schema.pattern).test(value as string);
  return schema.minimum === undefined || (value as number) >= schema.minimum;
}

function within(key: string | number, mismatch: Mismatch | null): Mismatch | null {
  mismatch?.path.unshift(key);
  return mismatch;
}

function entryMismatch(key: string, value: unknown, schema: Schema): Mismatch | null {
  const { properties = {}, additionalProperties } = schema;
  const own = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
  if (own) return value === undefined ? null : within(key, findMismatch(value, own));
  return unknownKey(key, Object.keys(properties));
}

function unknownKey(key: string, names: string[]): Mismatch {
  const meant =
    names.find((name) => name.toLowerCase() === key.toLowerCase()) ?? closestName(key, names);
  return { path: [key], problem: `is unknown${meant ? `; did you mean '${meant}'?` : ""}` };
}

function partMismatch(value: unknown, schema: Schema): Mismatch | null {
  let found: Mismatch | null = null;
  if (schema.items) {
    const list = value as unknown[];
    for (let i = 0; i < list.length; i++) found ??= within(i, findMismatch(list[i], schema.items));
  } else if (schema.instanceOf === "Map") {
    for (const [key, item] of value as Map<string, unknown>)
      found ??= entryMismatch(key, item, schema);
  } else if (schema.additionalProperties !== undefined) {
    const record = value as Record<string, unknown>;
    for (const key of Object.keys(record)) found ??= entryMismatch(key, record[key], schema);
    const missing = schema.required?.find((name) => record[name] === undefined);
    if (missing) found ??= { path: [], problem: `needs '${missing}'` };
  }
  return found;
}

/** The first thing that is wrong with a value, if any. A field that is undefined counts as absent. */
export function findMismatch(value: unknown, schema: Schema): Mismatch | null {
  if (!fitsItself(value, schema))
    return { path: [], problem: `must be ${expectation(schema)}, not ${describeValue(value)}` };
  const choice = schema.anyOf && choiceFor(value, schema.anyOf);
  return choice ? findMismatch(value, choice) : partMismatch(value, schema);
}

export function pathText(path: Path): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
  return steps.join("").replace(/^\./, "");
}
