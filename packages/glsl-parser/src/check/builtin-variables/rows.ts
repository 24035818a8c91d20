/** The shape of the rows that declare built-in variables, and the columns that many share. */
import type { BuiltIn, Stage } from "@x/intermediate";
import { NEVER, type Availability } from "../../availability.js";
import type { Extension } from "../../extensions.js";

/**
 * `declaration` reads as GLSL does: qualifiers, a type, and dimensions, which may name a limit.
 * A precision counts in ESSL only, unless "!" follows it. "special" marks the variables that the
 * tree dump gives a storage of their own, and "plain" those that take no interpolation qualifier.
 * "first" is an ordinary output at location 0.
 * The first row of a name that the shader can reach decides.
 */
export type VariableRow = readonly [
  name: string,
  declaration: string,
  builtIn: BuiltIn | null,
  availability: Availability,
];

export const VERTEX: readonly Stage[] = ["vertex"];
export const CONTROL: readonly Stage[] = ["tessellation-control"];
export const EVALUATION: readonly Stage[] = ["tessellation-evaluation"];
export const TESSELLATION: readonly Stage[] = [...CONTROL, ...EVALUATION];
export const GEOMETRY: readonly Stage[] = ["geometry"];
export const FRAGMENT: readonly Stage[] = ["fragment"];
export const MESH: readonly Stage[] = ["mesh"];

/** What GLSL 140 removed. */
export const COMPATIBILITY: Availability = { desktop: 110, desktopEnd: 140, api: "notSpirv" };

/** Given by an extension alone, from these versions on. */
export function byExtension(
  extensions: Extension | readonly Extension[],
  desktopFloor: number,
  esFloor: number = NEVER,
  stages?: readonly Stage[],
): Availability {
  return {
    extensions: typeof extensions === "string" ? [extensions] : extensions,
    desktopFloor,
    esFloor,
    stages,
  };
}

export function inStages(row: Availability, stages: readonly Stage[]): Availability {
  return { ...row, stages };
}
