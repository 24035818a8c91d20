/** Finds the rows of a name. The index is built on first use and never changes. */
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
import { subgroupRows } from "./families/subgroup.js";
import { tensorRows } from "./families/tensor.js";
import { textureQueryRows } from "./families/texture-query.js";
import { utilityRows } from "./families/utility.js";
import type { Row } from "./row.js";

const FAMILIES: readonly (() => readonly Row[])[] = [
  mathRows,
  integerRows,
  explicitTypeRows,
  textureQueryRows,
  samplingRows,
  gatherRows,
  legacyRows,
  imageRows,
  atomicRows,
  barrierRows,
  fragmentRows,
  primitiveRows,
  subgroupRows,
  rayTracingRows,
  cooperativeMatrixRows,
  cooperativeVectorRows,
  tensorRows,
  utilityRows,
];

let index: Map<string, Row[]> | undefined;

export function rowsByName(): ReadonlyMap<string, readonly Row[]> {
  if (index) return index;
  index = new Map();
  for (const row of FAMILIES.flatMap((family) => family())) {
    for (const name of row.names.split(/\s+/)) {
      const rows = index.get(name);
      if (rows) rows.push(row);
      else index.set(name, [row]);
    }
  }
  return index;
}
