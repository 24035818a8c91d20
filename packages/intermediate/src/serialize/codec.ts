/** A codec writes one kind of value as JSON, and checks it when it reads it back. */
import type { FieldKind, Fields, FieldTable } from "../fields.js";

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export const TABLE_NAMES = ["nodes", "variables", "signatures", "types", "qualifiers"] as const;
export type TableName = (typeof TABLE_NAMES)[number];

/** Things with identity stand once, as rows of a table, and are referred to by index. */
export interface RowWriter {
  row<T extends object>(table: TableName, value: T, codec: Codec<T>): number;
  /** Runs after the current row, which is how a cycle through a reference type is cut. */
  later(action: () => void): void;
}

export interface RowReader {
  row<T extends object>(table: TableName, index: number, codec: Codec<T>): T;
  later(action: () => void): void;
}

export interface Codec<T> {
  write(value: T, writer: RowWriter): Json;
  read(json: unknown, reader: RowReader): T;
  /** A field with this value is left out of its record. */
  readonly absent?: { readonly value: T };
}

/** What is wrong with a file. Each record that it passes on its way out adds to `path`. */
export class Damage extends Error {
  readonly path: string[] = [];
}

export function expected(what: string, json: unknown): never {
  const found = Array.isArray(json)
    ? "a list"
    : isRecord(json)
      ? "an object"
      : JSON.stringify(json);
  throw new Damage(`expected ${what}, found ${found?.slice(0, 40) ?? "nothing"}`);
}

export function within<T>(step: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Damage) error.path.unshift(step);
    throw error;
  }
}

export function isRecord(json: unknown): json is Record<string, unknown> {
  return typeof json === "object" && json !== null && !Array.isArray(json);
}

function primitive<T extends Json>(what: string, test: (json: unknown) => boolean): Codec<T> {
  return {
    write: (value) => value,
    read: (json) => (test(json) ? (json as T) : expected(what, json)),
  };
}

export function text(): Codec<string> {
  return primitive("text", (json) => typeof json === "string");
}

export function flag(): Codec<boolean> {
  return omitting(
    false,
    primitive("true or false", (json) => typeof json === "boolean"),
  );
}

export function integer(min = 0, max = 2 ** 32 - 1): Codec<number> {
  const inRange = (json: unknown): boolean =>
    typeof json === "number" && Number.isInteger(json) && json >= min && json <= max;
  return primitive(`a whole number from ${min} to ${max}`, inRange);
}

export function oneOf<Word extends string>(what: string, words: readonly Word[]): Codec<Word> {
  const known = new Set<unknown>(words);
  return primitive(what, (json) => known.has(json));
}

export function keyOf<Table extends object>(
  what: string,
  table: Table,
): Codec<keyof Table & string> {
  return oneOf(what, Object.keys(table) as (keyof Table & string)[]);
}

export function omitting<T>(value: NoInfer<T>, codec: Codec<T>): Codec<T> {
  return { ...codec, absent: { value } };
}

export function nullable<T>(codec: Codec<T>): Codec<T | null> {
  return {
    write: (value, writer) => (value === null ? null : codec.write(value, writer)),
    read: (json, reader) => (json === null ? null : codec.read(json, reader)),
    absent: { value: null },
  };
}

/** For what is not worth storing: it is read back as undefined. */
export function unstored<T>(): Codec<T | undefined> {
  return { write: () => null, read: () => undefined };
}

export function list<T>(codec: Codec<T>): Codec<T[]> {
  return {
    write: (values, writer) => values.map((value) => codec.write(value, writer)),
    read: (json, reader) =>
      Array.isArray(json)
        ? json.map((item, i) => within(`[${i}]`, () => codec.read(item, reader)))
        : expected("a list", json),
  };
}

/** The type checker insists on a codec for every field, so the format cannot fall behind. */
export type FieldCodecs<T> = { [Name in keyof Required<T>]: Codec<T[Name]> };

export function record<T extends object>(fields: FieldCodecs<T>): Codec<T> {
  const entries = Object.entries(fields) as [keyof T & string, Codec<T[keyof T]>][];
  return {
    write(value, writer) {
      const json: Record<string, Json> = {};
      for (const [name, codec] of entries) {
        const written =
          codec.absent?.value === value[name] ? null : codec.write(value[name], writer);
        if (written !== null) json[name] = written;
      }
      return json;
    },
    read(json, reader) {
      if (!isRecord(json)) return expected("an object", json);
      const value = {} as T;
      for (const [name, codec] of entries) {
        const isAbsent = json[name] === undefined && codec.absent;
        value[name] = (
          isAbsent ? codec.absent.value : within(`.${name}`, () => codec.read(json[name], reader))
        ) as T[keyof T & string];
      }
      return value;
    },
  };
}

type Variant<T, Kind> = T extends { kind: infer Kinds } ? (Kind extends Kinds ? T : never) : never;

/** Records that are told apart by `kind`. */
export function variants<T extends { kind: string }>(
  what: string,
  table: { [Kind in T["kind"]]: FieldCodecs<Omit<Variant<T, Kind>, "kind">> },
): Codec<T> {
  const kind = keyOf(what, table);
  const codecs = new Map<unknown, Codec<T>>();
  for (const [name, fields] of Object.entries<object>(table)) {
    codecs.set(name, record({ kind, ...fields } as unknown as FieldCodecs<T>));
  }
  const codecOf = (name: unknown): Codec<T> => codecs.get(name) ?? expected(what, name);
  return {
    write: (value, writer) => codecOf(value.kind).write(value, writer),
    read: (json, reader) => codecOf(isRecord(json) ? json.kind : json).read(json, reader),
  };
}

/** Runs `finish` on each value read, to intern it or to refuse it by throwing `Damage`. */
export function refined<T, Result extends T>(
  codec: Codec<T>,
  finish: (value: T) => Result,
): Codec<Result> {
  return {
    write: (value, writer) => codec.write(value, writer),
    read: (json, reader) => finish(codec.read(json, reader)),
  };
}

/** `codec` is a function because tables refer to each other. */
export function rowOf<T extends object>(table: TableName, codec: () => Codec<T>): Codec<T> {
  const index = integer();
  return {
    write: (value, writer) => writer.row(table, value, codec()),
    read: (json, reader) => reader.row(table, index.read(json, reader), codec()),
  };
}

/** A set of bits, stored by name so that the numbers may change. */
export function bits(what: string, table: Readonly<Record<string, number>>): Codec<number> {
  const names = list(keyOf(what, table));
  return {
    write: (value) => Object.keys(table).filter((name) => value & table[name]),
    read: (json, reader) =>
      names.read(json, reader).reduce((value, name) => value | table[name], 0),
    absent: { value: 0 },
  };
}

function fieldCodec(kind: FieldKind): Codec<Json> {
  if (kind === "number") return integer(-(2 ** 31));
  if (kind === "flag") return primitive("true", (json) => json === true);
  return kind === "text" ? text() : oneOf(`one of ${kind.join(", ")}`, kind);
}

export function sparse<Table extends FieldTable>(what: string, table: Table): Codec<Fields<Table>> {
  const codecs = new Map(Object.entries(table).map(([name, kind]) => [name, fieldCodec(kind)]));
  return {
    write: (value) =>
      Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as Json,
    read(json, reader) {
      if (!isRecord(json)) return expected("an object", json);
      const entries = Object.entries(json).map(([name, field]) => {
        const codec = codecs.get(name) ?? expected(what, name);
        return [name, within(`.${name}`, () => codec.read(field, reader))];
      });
      return Object.fromEntries(entries) as Fields<Table>;
    },
  };
}
