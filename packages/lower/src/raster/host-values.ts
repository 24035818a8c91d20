/** What a shader must know and WebGPU does not tell it. The host fills one small uniform block. */
import { NO_POSITION } from "@x/diagnostics";
import {
  changeQualifier,
  convertNode,
  createMember,
  createVariable,
  FLOAT,
  INT,
  structType,
  symbolNode,
  TEMPORARY,
  type Expression,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { member, zero } from "../tree/build.js";
import { findBuiltIn, replaceBuiltIn } from "../tree/built-ins.js";

const MEMBERS = {
  targetHeight: FLOAT,
  targetWidth: FLOAT,
  drawId: INT,
  baseVertex: INT,
  baseInstance: INT,
  viewIndex: INT,
};

/** No source can declare a name that begins so. */
const NAME = "gl_Host";

export const isHostBlock = ({ name }: Variable): boolean => name === NAME;

function createBlock(): Variable {
  const qualifier = changeQualifier(TEMPORARY, {
    storage: "uniform",
    layout: { packing: "std140" },
  });
  const members = Object.entries(MEMBERS).map(([name, type]) =>
    createMember(name, type, qualifier, "highp", NO_POSITION),
  );
  return createVariable(
    NAME,
    structType("block", NAME, members, NO_POSITION),
    qualifier,
    "none",
    NO_POSITION,
  );
}

/** The unit with the block among its globals, and a way to read the block. */
export function withHostBlock(
  unit: Unit,
): [Unit, (name: keyof typeof MEMBERS, at: number) => Expression] {
  const known = unit.globals.find(isHostBlock);
  const block = known ?? createBlock();
  return [
    known ? unit : { ...unit, globals: [...unit.globals, block] },
    (name, at) => member(symbolNode(block, at), Object.keys(MEMBERS).indexOf(name)),
  ];
}

const DRAW_PARAMETERS = [
  ["DrawIndex", "drawId"],
  ["BaseVertex", "baseVertex"],
  ["BaseInstance", "baseInstance"],
  ["ViewIndex", "viewIndex"],
] as const;

function onOneDevice(unit: Unit): Unit {
  return findBuiltIn(unit, "DeviceIndex")
    ? replaceBuiltIn(unit, "DeviceIndex", ({ type, at }) => zero(type, at))
    : unit;
}

export function drawParametersFromHost(given: Unit): Unit {
  return DRAW_PARAMETERS.reduce((unit, [builtIn, name]) => {
    if (!findBuiltIn(unit, builtIn)) return unit;
    const [host, read] = withHostBlock(unit);
    return replaceBuiltIn(host, builtIn, ({ type, at }) =>
      type === INT ? read(name, at) : convertNode(type, read(name, at), at),
    );
  }, onOneDevice(given));
}
