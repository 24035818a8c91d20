/**
 * What the built-in tables come to in one variety of the language: a version, stage and target.
 * Their rows are sparse, which makes them slow to read, so each answer that no extension or option
 * can change is worked out once. All compiles of the variety share them.
 */
import {
  PROFILES,
  STAGES,
  type Precision,
  type Profile,
  type Stage,
  type Storage,
  type Target,
  type Type,
} from "@x/intermediate";
import type { BuiltinFunction } from "./builtin-functions/row.js";
import type { BlockRow } from "./builtin-variables/blocks.js";
import type { VariableRow } from "./builtin-variables/rows.js";
import type { LayoutRow } from "./qualifiers/layout-ids.js";

export interface Variety {
  /** The keywords that need no extension, by their spelling. */
  readonly types: Map<string, Type>;
  readonly qualifiers: Map<string, PlainKeyword>;
  readonly layoutIds: Map<string, PlainLayoutId>;
  /** The overloads of built-in functions that calls have matched exactly. */
  readonly overloads: Map<string, BuiltinFunction[]>;
  /** Where each built-in variable that has been named is declared. */
  readonly variables: Map<string, VariableRow | BlockRow>;
}

const APIS: readonly Target["api"][] = ["none", "opengl", "vulkan"];

const varieties = new Map<number, Variety>();

export function varietyOf(
  version: number,
  profile: Profile,
  stage: Stage,
  target: Target,
): Variety {
  const language = version * PROFILES.length + PROFILES.indexOf(profile);
  const place = STAGES.indexOf(stage) * APIS.length + APIS.indexOf(target.api);
  const key = (language << 8) | (place << 1) | Number(target.relaxed);
  let variety = varieties.get(key);
  if (!variety) {
    variety = {
      types: new Map(),
      qualifiers: new Map(),
      layoutIds: new Map(),
      overloads: new Map(),
      variables: new Map(),
    };
    varieties.set(key, variety);
  }
  return variety;
}

/** A `LayoutRow` without its availability, and with every column. */
export interface PlainLayoutId {
  readonly field: LayoutRow["field"];
  readonly value: LayoutRow["value"];
  readonly min: LayoutRow["min"];
  readonly max: LayoutRow["max"];
  readonly powerOfTwo: LayoutRow["powerOfTwo"];
}

/** What a keyword adds to a draft. */
export interface PlainKeyword {
  /** The index in `GROUPS`, or -1. */
  readonly group: number;
  readonly storage: Storage | null;
  readonly precision: Precision | null;
  readonly flag: number;
  readonly memory: number;
  readonly globalOnly: boolean;
}
