/** `GetSamplePosition`, from Direct3D's standard patterns. */
import { NO_POSITION } from "@x/diagnostics";
import {
  arrayType,
  BOOL,
  builtinNode,
  constantNode,
  indexNode,
  UINT,
  vectorType,
  type Expression,
} from "@x/intermediate";
import { buildBinary } from "@x/semantics";
import { choose } from "../expressions/conditional.js";
import { repeatable, spill } from "../expressions/site.js";
import { int } from "../intrinsics/build.js";
import { fixed, type Row } from "../intrinsics/rows.js";

/** x and y of each sample, in sixteenths of a pixel from its centre. */
const PATTERNS = [
  [4, 4, -4, -4],
  [-2, -6, 6, -2, -6, 2, 2, 6],
  [1, -3, -1, 3, 5, 1, -3, -5, -5, 5, -7, -1, 3, 7, 7, -7],
  // prettier-ignore
  [1, 1, -1, -3, -3, 2, 4, -1, -5, -2, 2, 5, 5, 3, 3, -5, -2, 6, 0, -7, -4, -6, -6, 4, -8, 0, 7, -4, 6, 7, -7, -8],
];

export function samplePositionMethod(texture: Expression): Row {
  return fixed("float2(int)", (site, [written], type) => {
    const { at } = site;
    const count = spill(site, builtinNode(UINT, "imageSamples", [texture], at), "@sampleCount");
    const index = repeatable(site, written);
    return PATTERNS.reduceRight<Expression>(
      (otherwise, pattern) => {
        const samples = pattern.length / 2;
        const positions = constantNode(
          arrayType(type, samples),
          pattern.map((offset) => offset / 16),
          NO_POSITION,
        );
        const matches = buildBinary(BOOL, "equal", count, int(site, samples), at);
        return choose(
          site,
          matches,
          indexNode(type, positions, index, at),
          otherwise,
          !site.context.dialect.quirks.eagerSamplePositions,
        );
      },
      constantNode(vectorType("float", 2), [0, 0], NO_POSITION),
    );
  });
}
