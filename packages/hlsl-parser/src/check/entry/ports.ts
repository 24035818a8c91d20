/** Declares the input and output variables that a parameter or a result stands for. */
import { LIMITS, NO_POSITION, reportLimit, type Span } from "@x/diagnostics";
import {
  arrayType,
  changeQualifier,
  componentCount,
  constantNode,
  containsType,
  createVariable,
  ERROR,
  Flag,
  GLOBAL,
  innermostElement,
  isNumeric,
  locationCount,
  symbolNode,
  TEMPORARY,
  UINT,
  withScalar,
  withStorage,
  type BuiltIn,
  type Expression,
  type Precision,
  type Qualifier,
  type Type,
  type Variable,
} from "@x/intermediate";
import type { Context } from "../context.js";
import { createTraits, decorationsOf, type Traits } from "../declarations/traits.js";
import { measure } from "../types/measure.js";
import { spellType } from "../types/spell.js";
import { addDistance } from "./distances.js";
import { badInterfaceType } from "./messages.js";
import { checkLeaf } from "./rules.js";
import {
  builtInOf,
  builtInType,
  DEPTH_MODES,
  splitSemantic,
  systemName,
  type Semantic,
} from "./semantics.js";
import type { Connection, Direction, Port } from "./state.js";

/** A parameter, a result, or a part of one. */
export interface Crossing {
  readonly name: string;
  readonly type: Type;
  readonly precision: Precision;
  readonly traits: Traits;
}

export interface Route {
  readonly direction: Direction;
  /** Whether the outermost dimension counts vertices or primitives. */
  readonly arrayed: boolean;
  /** `patch` or `perPrimitive`. */
  readonly flags: number;
  readonly where: Span;
}

interface Builder extends Omit<Route, "arrayed"> {
  readonly context: Context;
  readonly root: string;
  readonly vertices: number;
  /** In the unit, the built-ins of a structure come before its other members. */
  readonly builtIns: Variable[];
  readonly others: Variable[];
}

/** What a structure hands down to its members. Its semantic and location count up through them. */
interface Inherited {
  readonly flags: number;
  readonly next: { semantic?: { stem: string; index: number }; location?: number };
}

const NOT_INTERPOLATED = Flag.smooth | Flag.flat | Flag.noperspective;
const INTERPOLATION = NOT_INTERPOLATED | Flag.centroid | Flag.sample;

/** A stage has one of each, so among the members of a vertex their semantics are ordinary ones. */
const NOT_PER_VERTEX: readonly (BuiltIn | null)[] = [
  "ViewIndex",
  "DeviceIndex",
  "InvocationId",
  "TessCoord",
  "TessLevelInner",
  "TessLevelOuter",
];

function flagsOf(
  { context: { stage }, direction, flags: routed }: Builder,
  type: Type,
  given: number,
): number {
  const isInput = direction === "input";
  const isKept = isInput
    ? stage === "fragment"
    : stage !== "fragment" && stage !== "tessellation-control";
  const flags = (isKept ? given : given & ~INTERPOLATION) | routed;
  const element = innermostElement(type);
  const isWhole = isNumeric(element) && element.scalar !== "float" && element.scalar !== "float16";
  return isInput && stage === "fragment" && isWhole ? (flags & ~INTERPOLATION) | Flag.flat : flags;
}

function createWire(
  builder: Builder,
  name: string,
  type: Type,
  changes: Partial<Qualifier>,
  precision: Precision,
): Variable {
  const { vertices, direction: storage } = builder;
  const qualifier = changeQualifier(withStorage(TEMPORARY, storage), changes);
  return createVariable(
    name,
    vertices ? arrayType(type, vertices) : type,
    qualifier,
    precision,
    NO_POSITION,
  );
}

function recordedSemantic({ options, dialect }: Context, semantic: string): string | undefined {
  if (!options.hlslFunctionality1 || !semantic) return undefined;
  return dialect.dxcNames ? semantic : semantic.toUpperCase();
}

function builtInPort(
  builder: Builder,
  crossing: Crossing,
  builtIn: BuiltIn,
  semantic: string,
  flags: number,
): Port {
  const { context, direction, root } = builder;
  const { index } = splitSemantic(semantic);
  const name =
    crossing.name === root ? root : root + crossing.name.slice(crossing.name.lastIndexOf("."));
  const type = builtInType(builtIn, crossing.type);
  const layout = { semantic: recordedSemantic(context, semantic) };
  const isPatch = builtIn.startsWith("Tess") ? Flag.patch : 0;
  const own =
    flagsOf(builder, builtIn.endsWith("Distance") ? crossing.type : type, flags) & ~Flag.patch;
  const hasNoInterpolation = builtIn.startsWith("Bary") ? NOT_INTERPOLATED : 0;
  const variable = createWire(
    builder,
    name,
    type,
    { builtIn, flags: (own | isPatch) & ~hasNoInterpolation, layout },
    crossing.precision,
  );
  if (builtIn === "ClipDistance" || builtIn === "CullDistance") {
    return addDistance(context, variable, `${direction} ${builtIn}`, {
      index,
      count: componentCount(crossing.type),
      vertices: builder.vertices,
    });
  }
  const key = `${direction} ${builtIn}` as const;
  const known = context.entry.builtIns.get(key);
  if (known) return { kind: "wire", variable: known };
  context.entry.builtIns.set(key, variable);
  builder.builtIns.push(variable);
  const { modes } = context.unit;
  if (builtIn === "FragStencilRefEXT") modes.stencilReplacing = true;
  if (builtIn === "FragDepth") {
    modes.depthReplacing = true;
    modes.depth ??= DEPTH_MODES[systemName(context, direction, semantic)];
  }
  return { kind: "wire", variable };
}

/** An interface cannot hold booleans. */
function wireType(type: Type): Type {
  if (type.kind !== "array")
    return isNumeric(type) && type.scalar === "bool" ? withScalar(type, "uint") : type;
  const element = wireType(type.element);
  return element === type.element ? type : arrayType(element, type.size);
}

function locatedPort(
  builder: Builder,
  crossing: Crossing,
  semantic: string,
  { flags, next }: Inherited,
): Port {
  const { context, direction } = builder;
  const { index: number } = splitSemantic(semantic);
  const type = wireType(crossing.type);
  const isColor =
    context.stage === "fragment" &&
    direction === "output" &&
    systemName(context, direction, semantic) === "SV_TARGET";
  const { component, index } = crossing.traits.layout;
  const location = next.location ?? (isColor ? number : undefined);
  if (next.location !== undefined) next.location += locationCount(type, false);

  const name =
    context.dialect.semanticInterface && semantic
      ? `${direction === "input" ? "in" : "out"}.var.${semantic}`
      : crossing.name;
  const layout = { location, component, index, semantic: recordedSemantic(context, semantic) };
  const variable = createWire(
    builder,
    name,
    type,
    { flags: flagsOf(builder, type, flags), layout, decorations: decorationsOf(crossing.traits) },
    crossing.precision,
  );
  // glslang lets a compute shader return a value, which has nowhere to go.
  if (direction === "output" && context.stage === "compute") variable.qualifier = GLOBAL;
  else context.entry.located.set(variable, semantic);
  builder.others.push(variable);
  return { kind: "wire", variable };
}

function partsOf(context: Context, { name, type, precision }: Crossing): Crossing[] {
  if (type.kind === "array") {
    return Array.from({ length: type.size }, (_, i) => ({
      name: `${name}[${i}]`,
      type: type.element,
      precision,
      traits: createTraits(),
    }));
  }
  const info = context.structs.get(type);
  return (info?.type.members ?? []).map((member, i) => ({
    name: member.name ? `${name}.${member.name}` : name,
    type: member.type,
    precision: member.precision,
    traits: info?.traits[i] ?? createTraits(),
  }));
}

const isTarget = ({ stem }: Semantic): boolean => stem.toUpperCase() === "SV_TARGET";

/** In DXC a structure's semantic overrides those of its members; in glslang, only their targets. */
function inherit(context: Context, { traits }: Crossing, outer: Inherited): Inherited {
  const written = traits.semantic === null ? null : splitSemantic(traits.semantic);
  const handed = outer.next.semantic;
  const overridden =
    written &&
    handed &&
    (context.dialect.semanticInterface || (isTarget(handed) && isTarget(written)));
  const own = overridden ? null : written;
  const { location } = traits.layout;
  const flags = traits.flags & INTERPOLATION ? traits.flags : traits.flags | outer.flags;
  if (!own && location === undefined) return { flags, next: outer.next };
  if (location === undefined && outer.next.location !== undefined)
    return { flags, next: Object.assign(outer.next, { semantic: own }) };
  return { flags, next: { semantic: own ?? outer.next.semantic, location } };
}

function openPort(builder: Builder, crossing: Crossing, outer: Inherited): Port {
  const { context, direction } = builder;
  const { name, type, traits } = crossing;
  const inherited = inherit(context, crossing, outer);
  const { semantic: next } = inherited.next;
  const key =
    traits.builtIn ?? (next ? systemName(context, direction, next.stem + next.index) : "");
  const isLeaf = innermostElement(type).kind !== "struct";
  const named = isLeaf ? builtInOf(key, context.stage, direction, inherited.flags) : null;
  const builtIn = builder.vertices > 0 && NOT_PER_VERTEX.includes(named) ? null : named;
  const isSplit =
    type.kind === "array" &&
    name !== builder.root &&
    !context.dialect.semanticInterface &&
    context.stage !== "mesh";
  if (!isLeaf || (isSplit && !builtIn)) {
    return {
      kind: "bundle",
      parts: partsOf(context, crossing).map((part) => openPort(builder, part, inherited)),
    };
  }
  const semantic = !next
    ? ""
    : traits.semantic !== null && next !== outer.next.semantic
      ? traits.semantic
      : next.stem + next.index;
  if (next) next.index += locationCount(type, true);
  checkLeaf(
    context,
    { crossing, direction, semantic, builtIn, flags: inherited.flags | builder.flags },
    builder.where,
  );
  return builtIn
    ? builtInPort(builder, crossing, builtIn, semantic, inherited.flags)
    : locatedPort(builder, crossing, semantic, inherited);
}

function canCross(context: Context, { name, type }: Crossing, where: Span): boolean {
  if (isNumeric(type)) return true;
  if (measure(type).components > LIMITS.flattenedParts.max) {
    reportLimit(context.log, "flattenedParts", where);
    return false;
  }
  const isBad = (part: Type) =>
    !isNumeric(part) && part.kind !== "struct" && (part.kind !== "array" || part.size === 0);
  if (!containsType(type, isBad)) return true;
  if (!containsType(type, (part) => part === ERROR))
    context.log.report(badInterfaceType, where, name, spellType(context, type));
  return false;
}

/** Null if it has been reported. */
export function connect(context: Context, crossing: Crossing, route: Route): Connection | null {
  if (!canCross(context, crossing, route.where)) return null;
  const whole = crossing.type;
  const isArrayed = route.arrayed && whole.kind === "array";
  const type = isArrayed ? whole.element : whole;
  const vertices = isArrayed ? whole.size : 0;
  const builder: Builder = {
    context,
    root: crossing.name,
    vertices,
    builtIns: [],
    others: [],
    direction: route.direction,
    flags: route.flags,
    where: route.where,
  };
  const one = type === whole ? crossing : { ...crossing, type };
  const port = openPort(builder, one, {
    flags: 0,
    next: { semantic: undefined, location: undefined },
  });
  for (const variable of builder.builtIns) context.unit.globals.push(variable);
  for (const variable of builder.others) context.unit.globals.push(variable);
  return { port, type, vertices };
}

const NOWHERE = { start: NO_POSITION, end: NO_POSITION, at: NO_POSITION };

/** An integer that the stage is given, whether or not a parameter asks for it too. */
export function builtInInput(context: Context, name: BuiltIn, systemValue: string): Expression {
  const traits = { ...createTraits(), builtIn: systemValue };
  if (systemValue.startsWith("SV_")) traits.semantic = systemValue;
  const route: Route = { direction: "input", arrayed: false, flags: 0, where: NOWHERE };
  const port = connect(context, { name, type: UINT, precision: "none", traits }, route)?.port;
  return port?.kind === "wire"
    ? symbolNode(port.variable, NO_POSITION)
    : constantNode(UINT, [0], NO_POSITION);
}
