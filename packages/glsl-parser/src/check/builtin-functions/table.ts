/**
 * Finds the rows of a name. All of them are in one family, and a family is indexed only when the
 * earlier ones lack the name, so that a short compile builds few of the tables.
 */
import { atomicRows } from "./families/atomic.js";
import { barrierRows } from "./families/barrier.js";
import { cooperativeMatrixRows } from "./families/cooperative-matrix.js";
import { cooperativeVectorRows } from "./families/cooperative-vector.js";
import { explicitTypeRows } from "./families/explicit-types.js";
import { fragmentRows } from "./families/fragment.js";
import { gatherRows } from "./families/gather.js";
import { imageRows } from "./families/image.js";
import { integerRows } from "./families/integer.js";
import { legacyRows } from "./families/legacy.js";
import { mathRows } from "./families/math.js";
import { primitiveRows } from "./families/primitive.js";
import { rayTracingRows } from "./families/ray-tracing.js";
import { samplingRows } from "./families/sampling.js";
import { subgroupRows, voteRows } from "./families/subgroup.js";
import { tensorRows } from "./families/tensor.js";
import { textureQueryRows } from "./families/texture-query.js";
import { utilityRows } from "./families/utility.js";
import type { Row } from "./row.js";

type Family = () => readonly Row[];

const CORE_FAMILIES: readonly Family[] = [
  mathRows,
  samplingRows,
  fragmentRows,
  textureQueryRows,
  integerRows,
  legacyRows,
  imageRows,
  barrierRows,
  atomicRows,
  gatherRows,
  primitiveRows,
  voteRows,
];

/** After the core ones come those whose every row needs an extension. */
export const FAMILIES: readonly Family[] = [
  ...CORE_FAMILIES,
  explicitTypeRows,
  subgroupRows,
  utilityRows,
  rayTracingRows,
  cooperativeMatrixRows,
  cooperativeVectorRows,
  tensorRows,
];

const index = new Map<string, Row[]>();
let familiesIndexed = 0;

function indexNextFamily(): void {
  for (const row of FAMILIES[familiesIndexed++]()) {
    for (const name of row.names.split(" ")) {
      const rows = index.get(name);
      if (rows) rows.push(row);
      else index.set(name, [row]);
    }
  }
}

/** With `coreOnly`, a name that only extensions have may be missed. */
export function findRows(name: string, coreOnly = false): readonly Row[] | undefined {
  const families = coreOnly ? CORE_FAMILIES.length : FAMILIES.length;
  while (familiesIndexed < families && !index.has(name)) indexNextFamily();
  return index.get(name);
}

export function rowsByName(): ReadonlyMap<string, readonly Row[]> {
  while (familiesIndexed < FAMILIES.length) indexNextFamily();
  return index;
}
