/** `Load<T>` and `Store<T>`: values of any type in a byte-address buffer, each scalar aligned to its size. */
import {
  builtinNode,
  compoundNode,
  extentOf,
  hasMembers,
  isNumeric,
  loopNode,
  roundUp,
  scalarBits,
  sequenceNode,
  UINT,
  VOID,
  type ArrayType,
  type Expression,
  type NumericType,
  type ScalarKind,
  type Type,
} from "@x/intermediate";
import { assemble, buildIndex } from "@x/semantics";
import { elementOf, memberOf } from "../expressions/access.js";
import { assign } from "../expressions/assignment.js";
import { convertImplicitly, convertKind } from "../expressions/conversions.js";
import { countOf, range } from "../expressions/matrices.js";
import { operate, operateOnOne } from "../expressions/operators.js";
import { fitsCopyLimit, fromScalars, scalarsOf } from "../expressions/scalars.js";
import {
  invalid,
  isInvalid,
  openSite,
  type Site,
  spill,
  stable,
  temporary,
} from "../expressions/site.js";
import { halvesOf, joinHalves, reinterpret } from "../intrinsics/bits.js";
import { kindOf, uint } from "../intrinsics/build.js";
import { measure } from "../types/measure.js";
import { bufferElement } from "./structured-buffers.js";

/** A buffer, and the address that offsets count from. */
interface Window {
  readonly site: Site;
  readonly buffer: Expression;
  readonly address: Expression;
}

function openWindow(site: Site, buffer: Expression, address: Expression): Window | null {
  const bytes = convertImplicitly(site.context, address, UINT, site.where);
  if (isInvalid(bytes)) return null;
  return {
    site,
    buffer: stable(site, buffer),
    address: bytes.kind === "constant" ? bytes : spill(site, bytes),
  };
}

function addressOf({ site, address }: Window, offset: number): Expression {
  return offset === 0 ? address : operate(site, "+", address, uint(site, offset));
}

function wordAt(window: Window, offset: number): Expression {
  const { site, buffer } = window;
  return bufferElement(site, buffer, operate(site, ">>", addressOf(window, offset), uint(site, 2)));
}

/** How far up its word a 16-bit value lies. */
function halfShift(window: Window, offset: number): Expression {
  const { site } = window;
  return operate(
    site,
    "*",
    operate(site, "&", addressOf(window, offset), uint(site, 2)),
    uint(site, 8),
  );
}

function loadScalar(window: Window, kind: ScalarKind, offset: number): Expression {
  const { site } = window;
  const word = wordAt(window, offset);
  if (scalarBits(kind) === 32) return reinterpret(site, word, kind);
  if (scalarBits(kind) === 64)
    return reinterpret(site, joinHalves(site, word, wordAt(window, offset + 4)), kind);
  return reinterpret(
    site,
    convertKind(site, operate(site, ">>", word, halfShift(window, offset)), "uint16"),
    kind,
  );
}

function storeScalar(window: Window, value: Expression, offset: number): void {
  const { site } = window;
  const write = (at: number, word: Expression) =>
    site.steps.push(assign(site.context, wordAt(window, at), word, site.where));
  const bits = scalarBits(kindOf(value));
  if (bits === 32) write(offset, reinterpret(site, value, "uint"));
  else if (bits === 64) {
    halvesOf(site, reinterpret(site, value, "uint64")).forEach((half, i) =>
      write(offset + 4 * i, half),
    );
  } else {
    // Another invocation may be writing the other half of the word.
    const placed = (half: Expression) =>
      operate(site, "<<", convertKind(site, half, "uint"), halfShift(window, offset));
    const others = operateOnOne(site, "~", placed(uint(site, 0xffff)));
    site.steps.push(
      builtinNode(UINT, "atomicAnd", [wordAt(window, offset), others], site.at),
      builtinNode(
        UINT,
        "atomicOr",
        [wordAt(window, offset), placed(reinterpret(site, value, "uint16"))],
        site.at,
      ),
    );
  }
}

/** The offsets of a number's scalars, row by row. A matrix is stored column by column. */
function scalarOffsets({ site }: Window, type: NumericType, start: number): number[] {
  const bytes = scalarBits(type.scalar) / 8;
  const byRows = site.context.options.legacyMatrixOrder;
  return range(
    countOf(type),
    (n) =>
      start + bytes * (byRows ? n : (n % type.rows) * type.columns + Math.floor(n / type.rows)),
  );
}

/** As in C, a structure is padded to a multiple of its alignment. */
export function packedSize(type: Type): number {
  if (type.kind === "array") return type.size * packedSize(type.element);
  const { size, alignment } = extentOf(type, "scalar", false);
  if (!hasMembers(type)) return size;
  const last = partsOf(type, 0).at(-1);
  return last ? roundUp(last.offset + packedSize(last.type), alignment) : 0;
}

/** The members of a structure or the elements of an array. */
function partsOf(type: Type, start: number): { type: Type; offset: number }[] {
  if (type.kind === "array") {
    const stride = packedSize(type.element);
    return range(type.size, (i) => ({ type: type.element, offset: start + i * stride }));
  }
  let next = 0;
  return (hasMembers(type) ? type.members : []).map((member) => {
    const offset = roundUp(next, extentOf(member.type, "scalar", false).alignment);
    next = offset + packedSize(member.type);
    return { type: member.type, offset: start + offset };
  });
}

/** Longer arrays are copied by a loop, so that the code does not grow with their length. */
const MOST_UNROLLED_COMPONENTS = 256;

function isLongArray(type: Type): boolean {
  return type.kind === "array" && measure(type).components > MOST_UNROLLED_COMPONENTS;
}

/** Runs `copy` on each element of `array` and a window at that element's place. */
function forEachElement(
  window: Window,
  array: Expression,
  offset: number,
  copy: (inner: Window, element: Expression) => void,
): void {
  const { site: outer } = window;
  const { size, element } = array.type as ArrayType;
  const site = openSite(outer.context, outer.where);
  const index = spill(outer, uint(site, 0), "@index");
  const distance = operate(site, "*", index, uint(site, packedSize(element)));
  const address = spill(site, operate(site, "+", addressOf(window, offset), distance));
  copy({ ...window, site, address }, buildIndex(array, index, site.at));
  const next = assign(site.context, index, operate(site, "+", index, uint(site, 1)), site.where);
  const goesOn = operate(site, "<", index, uint(site, size));
  outer.steps.push(loopNode(true, goesOn, sequenceNode(site.steps, site.at), next, site.at));
}

function loadAt(window: Window, type: Type, offset: number): Expression {
  const { site } = window;
  if (isLongArray(type)) {
    const array = temporary("@loaded", type, site.at);
    forEachElement(window, array, offset, (inner, element) => {
      const value = loadAt(inner, element.type, 0);
      inner.site.steps.push(assign(site.context, element, value, site.where));
    });
    return array;
  }
  if (!isNumeric(type)) {
    return assemble(
      type,
      partsOf(type, offset).map((part) => loadAt(window, part.type, part.offset)),
      site.at,
    );
  }
  return fromScalars(
    site,
    type,
    scalarOffsets(window, type, offset).map((at) => loadScalar(window, type.scalar, at)),
  );
}

function storeAt(window: Window, value: Expression, offset: number): void {
  const { site } = window;
  const { type } = value;
  if (isNumeric(type)) {
    const offsets = scalarOffsets(window, type, offset);
    scalarsOf(site, value).forEach((scalar, i) => storeScalar(window, scalar, offsets[i]));
    return;
  }
  if (isLongArray(type))
    return forEachElement(window, value, offset, (inner, element) => storeAt(inner, element, 0));
  const select = type.kind === "array" ? elementOf : memberOf;
  partsOf(type, offset).forEach((part, i) =>
    storeAt(window, select(site.context, value, i, site.at), part.offset),
  );
}

export function loadValue(
  site: Site,
  buffer: Expression,
  address: Expression,
  type: Type,
): Expression {
  const window = openWindow(site, buffer, address);
  return window && fitsCopyLimit(site, type) ? loadAt(window, type, 0) : invalid(site.at);
}

export function storeValue(
  site: Site,
  buffer: Expression,
  address: Expression,
  value: Expression,
): Expression {
  const window = openWindow(site, buffer, address);
  if (!window || isInvalid(value) || !fitsCopyLimit(site, value.type)) return invalid(site.at);
  storeAt(window, stable(site, value), 0);
  return compoundNode(VOID, "sequence", site.steps.splice(0), site.at);
}
