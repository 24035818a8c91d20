/** A control for each uniform that the preview does not fill in. Values outlive edits, by name. */
import type { Uniform } from "../compiler/drawable.js";
import { byId, element } from "../dom.js";

/** An array can have thousands of elements. Those past this number keep their first value. */
const MAX_CONTROLS = 48;

const isColour = ({ name, rows, scalar }: Uniform): boolean =>
  rows >= 3 && scalar === "float32" && /colou?r|tint|albedo|diffuse/i.test(name);

/** gl-transitions states a default in a comment: `uniform vec2 size; // = vec2(4, 3)`. */
function firstValue({ name, rows }: Uniform, source: string): number[] {
  const comments = source.matchAll(/(\w+)\s*;?\s*\/[/*]\s*=\s*(?:\w+\()?([^)*;\n]*)/g);
  const stated = Array.from(comments).find((match) => match[1] === name)?.[2] ?? "1";
  const numbers = stated.split(",").map((word) => Number(word) || Number(word.trim() === "true"));
  return Array.from({ length: rows }, (_, i) => numbers[i] ?? numbers[0]);
}

type Properties = Partial<Pick<HTMLInputElement, "type" | "value" | "step" | "max">>;

function input(
  label: string,
  properties: Properties,
  onInput: (text: string) => void,
): HTMLInputElement {
  const control = element("input");
  Object.assign(control, { ariaLabel: label }, properties);
  control.addEventListener("input", () => onInput(control.value));
  return control;
}

function colourInput(name: string, value: number[]): HTMLElement {
  const digits = value.slice(0, 3).map((each) => Math.round(Math.min(Math.max(each, 0), 1) * 255));
  const hex = `#${digits.map((each) => each.toString(16).padStart(2, "0")).join("")}`;
  return input(name, { type: "color", value: hex }, (text) => {
    text.match(/\w\w/g)?.forEach((pair, i) => (value[i] = parseInt(pair, 16) / 255));
  });
}

function numberInputs({ name, rows, scalar }: Uniform, value: number[]): HTMLElement[] {
  const step = scalar === "float32" ? "0.01" : "1";
  const boxes = value.map((each, i) =>
    input(
      rows > 1 ? `${name}.${"xyzw"[i]}` : name,
      { type: "number", step, value: String(each) },
      (text) => {
        value[i] = Number(text);
      },
    ),
  );
  if (rows > 1 || scalar !== "float32") return boxes;
  const range = {
    type: "range",
    step,
    max: String(Math.max(1, 2 * value[0])),
    value: String(value[0]),
  };
  const slider = input(`${name} slider`, range, (text) => {
    boxes[0].value = text;
    value[0] = Number(text);
  });
  boxes[0].addEventListener("input", () => (slider.value = boxes[0].value));
  return [slider, ...boxes];
}

export interface Controls {
  show(uniforms: readonly Uniform[], source: string): void;
  read(uniform: Uniform): readonly number[];
}

export function createControls(onChange: () => void): Controls {
  const list = byId("uniforms", HTMLElement);
  const values = new Map<string, number[]>();
  const keyOf = ({ name, scalar, rows }: Uniform) => `${name} ${scalar} ${rows}`;
  const read = (uniform: Uniform) => values.get(keyOf(uniform)) ?? [];
  let shown = "";
  list.addEventListener("input", onChange);

  function show(uniforms: readonly Uniform[], source: string): void {
    const keys = uniforms.map(keyOf).join();
    if (keys === shown) return;
    shown = keys;
    for (const uniform of uniforms)
      if (!values.has(keyOf(uniform))) values.set(keyOf(uniform), firstValue(uniform, source));
    const rows = uniforms.slice(0, MAX_CONTROLS).map((uniform) => {
      const value = read(uniform);
      const inputs = isColour(uniform)
        ? [colourInput(uniform.name, value)]
        : numberInputs(uniform, value);
      return element("li", element("span", uniform.name), ...inputs);
    });
    if (uniforms.length > rows.length)
      rows.push(element("li", `and ${uniforms.length - rows.length} more`));
    list.replaceChildren(...rows);
  }
  return { show, read };
}
