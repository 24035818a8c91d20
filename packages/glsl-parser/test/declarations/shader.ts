import {
  resolveTarget,
  type Stage,
  type TargetName,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { check, type GlslCheckOptions } from "../../src/check.js";
import { parse } from "../../src/index.js";

export interface Setting extends GlslCheckOptions {
  version?: string;
  extensions?: string[];
  stage?: Stage;
  target?: TargetName;
  relaxed?: boolean;
}

/** Checks global declarations. A `main` is not needed before linking. */
export function checkGlobals(text: string, setting: Setting = {}) {
  const { version = "450", extensions = [], stage = "vertex", relaxed = false } = setting;
  const lines = extensions.map((name) => `#extension GL_${name} : enable\n`).join("");
  const target = { ...resolveTarget(setting.target ?? "none"), relaxed };
  const parsed = parse(`#version ${version}\n${lines}${text}\n`, { stage, target });
  const { unit, diagnostics } = check(parsed.tree, setting);
  const all = [...parsed.diagnostics, ...diagnostics];
  return { unit, diagnostics: all, errors: all.filter(({ severity }) => severity === "error") };
}

export function errorCodes(text: string, setting?: Setting): string[] {
  return checkGlobals(text, setting).errors.map(({ code }) => code);
}

export function notesOf(text: string, setting?: Setting): string[] {
  return checkGlobals(text, setting).errors.flatMap(({ notes }) =>
    notes.map(({ message }) => message),
  );
}

export function unitOf(text: string, setting?: Setting): Unit {
  const { unit, errors } = checkGlobals(text, setting);
  if (errors.length > 0) throw new Error(errors[0].message);
  return unit;
}

export function globalOf(name: string, text: string, setting?: Setting): Variable {
  const variable = unitOf(text, setting).globals.find((global) => global.name === name);
  if (!variable) throw new Error(`no global named ${name}`);
  return variable;
}

export function membersOf({ type }: Variable) {
  const element = type.kind === "array" ? type.element : type;
  return element.kind === "block" || element.kind === "struct" ? element.members : [];
}

/** A shader that is refused with one error of this code, or accepted where the code is null. */
export type Rule = [source: string, code: string | null, setting?: Setting];

export const expected = (code: string | null): string[] => (code ? [code] : []);

export const FRAGMENT: Setting = { stage: "fragment" };
export const VULKAN: Setting = { target: "vulkan1.2" };
