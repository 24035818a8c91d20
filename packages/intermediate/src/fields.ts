/** Sparse records are described by a table, which gives both their type and their validation. */

/** A whole number, a flag that is present or absent, free text, or one of some words. */
export type FieldKind = "number" | "flag" | "text" | readonly string[];

export type FieldTable = Readonly<Record<string, FieldKind>>;

type FieldValue<Kind extends FieldKind> = Kind extends "number"
  ? number
  : Kind extends "flag"
    ? true
    : Kind extends "text"
      ? string
      : Kind[number];

export type Fields<Table extends FieldTable> = {
  -readonly [Name in keyof Table]?: FieldValue<Table[Name]>;
};
