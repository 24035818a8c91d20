/** What an entry point's interface may not have. With `strict`, also what only DXC refuses. */
import { suggest, type Position, type Span } from "@x/diagnostics";
import {
  Flag,
  innermostElement,
  isFloatKind,
  scalarKindOf,
  UINT,
  vectorType,
  type BuiltIn,
  type Variable,
} from "@x/intermediate";
import type { Context } from "../context.js";
import { refusedByDxc } from "../messages.js";
import { unknownSystemValue } from "./messages.js";
import type { Crossing } from "./ports.js";
import { builtInType, splitSemantic, systemValueNames } from "./semantics.js";
import type { Direction } from "./state.js";

const INTERPOLATED = Flag.smooth | Flag.noperspective | Flag.centroid | Flag.sample;

/** System values that are ordinary inputs and outputs in the stages that have no use for them. */
const PASSED_ON =
  /^SV_(POSITION|INSTANCEID|\w+DISTANCE|\w+ARRAYINDEX|SHADINGRATE|ISFRONTFACE|PRIMITIVEID|CULLPRIMITIVE)$/;

/** One value that enters or leaves a shader. */
export interface Leaf {
  readonly crossing: Crossing;
  readonly direction: Direction;
  readonly semantic: string;
  readonly builtIn: BuiltIn | null;
  /** Those that it inherits too. */
  readonly flags: number;
}

function fitsBuiltIn({ crossing: { type, traits } }: Leaf, builtIn: BuiltIn): boolean {
  if (builtIn === "Position") return type === vectorType("float", 4);
  if (builtIn === "FullyCoveredEXT") return type === UINT;
  if (builtIn.endsWith("Distance"))
    return (scalarKindOf(innermostElement(type)) ?? "").startsWith("float");
  return traits.builtIn === null || type === builtInType(builtIn, type);
}

function objectionTo({ stage, entry }: Context, leaf: Leaf): string | false {
  const { crossing, direction, semantic, builtIn, flags } = leaf;
  const { layout, builtIn: named } = crossing.traits;
  const scalar = scalarKindOf(innermostElement(crossing.type));
  if (named !== null && !builtIn) return `a ${stage} shader has no ${direction} '${named}'`;
  if (named !== null && layout.location !== undefined) return "a built-in has no location";
  if (builtIn) return !fitsBuiltIn(leaf, builtIn) && `the built-in ${builtIn} has another type`;
  if (semantic === "") return "it needs a semantic";
  const { stem, index } = splitSemantic(semantic.toUpperCase());
  const isTarget = stem === "SV_TARGET" && stage === "fragment" && direction === "output";
  const isMisplaced = systemValueNames().has(stem) && !isTarget && !PASSED_ON.test(stem);
  if (isMisplaced || stage === "compute" || stage === "task")
    return `a ${stage} shader has no ${direction} ${semantic}`;
  if (
    layout.index !== undefined &&
    (stage !== "fragment" || direction !== "output" || layout.location === undefined)
  )
    return "vk::index is for an output of a pixel shader that has vk::location";
  if (
    stage === "fragment" &&
    direction === "input" &&
    flags & INTERPOLATED &&
    scalar &&
    !isFloatKind(scalar)
  )
    return "an integer cannot be interpolated";
  const isTaken = [...entry.located].some(([{ qualifier }, other]) => {
    const known = splitSemantic(other.toUpperCase());
    return (
      qualifier.storage === direction &&
      known.stem === stem &&
      known.index === index &&
      (qualifier.flags & Flag.patch) === (flags & Flag.patch)
    );
  });
  return isTaken && `another ${direction} has the semantic ${semantic}`;
}

export function checkLeaf(context: Context, leaf: Leaf, where: Span): void {
  const { stem } = splitSemantic(leaf.semantic.toUpperCase());
  if (stem.startsWith("SV_") && !systemValueNames().has(stem))
    suggest(context.log.report(unknownSystemValue, where, leaf.semantic), stem, systemValueNames());
  const objection = context.options.strict && objectionTo(context, leaf);
  if (objection) context.log.report(refusedByDxc, where, leaf.crossing.name, objection);
}

/** DXC wants `vk::location` on all of a direction's variables, or on none. */
export function checkLocationsAreWhole(
  { options, log, stage }: Context,
  variables: readonly Variable[],
  at: Position,
): void {
  const isLocated = ({ qualifier }: Variable) => qualifier.layout.location !== undefined;
  const loose = variables.find((variable) => !isLocated(variable));
  if (
    options.strict &&
    loose &&
    variables.some(isLocated) &&
    !(stage === "fragment" && loose.qualifier.storage === "output")
  )
    log.report(refusedByDxc, at, loose.name, "it lacks the vk::location that others have");
}
