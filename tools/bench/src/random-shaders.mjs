// Random fragment shaders, full of what a minifier must not reorder: writes, calls, shadowed names.
// Their arithmetic is on small dyadic numbers, so that any difference in pixels is a fault.
import { VERTEX } from "./transitions.mjs";

const SWIZZLES = ["xy", "yx", "gg", "st"];

class Generator {
  functions = [];
  count = 0;

  constructor(seed) {
    this.seed = seed * 7919 + 1;
  }

  below(count) {
    this.seed = (this.seed * 48271) % 2147483647;
    return (this.seed >> 5) % count;
  }

  pick(list) {
    return list[this.below(list.length)];
  }

  /** Recent names are the likeliest, which makes chains of values that are read once. */
  variable(scope, type, writable) {
    const visible = [...new Map(scope.map((item) => [item.name, item])).values()];
    const fitting = visible.filter((item) => item.type === type && !(writable && item.readOnly));
    return this.pick(this.below(2) ? fitting.slice(-2) : fitting).name;
  }

  call(scope, depth) {
    if (this.functions.length === 0) return "1.0";
    const { name, qualifier } = this.pick(this.functions);
    const first =
      qualifier === "inout" ? this.variable(scope, "float", true) : this.float(scope, depth);
    return `${name}(${first}, ${this.vec2(scope, depth)})`;
  }

  float(scope, depth) {
    const float = () => this.float(scope, depth - 1);
    const name = () => this.variable(scope, "float");
    if (depth <= 0)
      return this.below(3) ? name() : this.pick(["1.0", "0.50", "2.0", "0.0", "(-1.)"]);
    return this.pick([
      name,
      name,
      () => `(${float()} ${this.pick(["+", "-", "*"])} ${float()})`,
      () => `(${float()} ${this.pick(["+", "-"])} ${float()})`,
      () => `(-${float()})`,
      () => `${this.pick(["abs", "float", "floor"])}(${float()})`,
      () => `max(${float()}, ${float()})`,
      () => `(${this.bool(scope, depth - 1)} ? ${float()} : ${float()})`,
      () => `${this.vec2(scope, depth - 1)}.${this.pick(["x", "g"])}`,
      () => this.call(scope, depth - 1),
    ])();
  }

  vec2(scope, depth) {
    const vec2 = () => this.vec2(scope, depth - 1);
    const name = this.variable(scope, "vec2");
    if (depth <= 0) return name;
    return this.pick([
      () => `vec2(${this.float(scope, depth - 1)}, ${this.float(scope, depth - 1)})`,
      () => `vec2(${name}.y, ${name}.x)`,
      () => `vec2(vec4(${vec2()}, vec2(1.0, 2.0)))`,
      () => `${vec2()}.${this.pick(SWIZZLES)}`,
      () => `(${vec2()} - ${this.float(scope, depth - 1)})`,
      () => `(mat2(1.0, 2.0, 0.0, -1.0) * ${vec2()})`,
    ])();
  }

  bool(scope, depth) {
    const bool = () => this.bool(scope, depth - 1);
    const comparison = () =>
      `(${this.float(scope, depth)} ${this.pick(["<", "==", "!=", ">="])} ${this.float(scope, 0)})`;
    if (depth <= 0) return this.below(6) ? comparison() : this.pick(["true", "false"]);
    return this.pick([
      comparison,
      () => `!${bool()}`,
      () => `(${bool()} ${this.pick(["&&", "||"])} ${bool()})`,
    ])();
  }

  declaration(scope, taken) {
    const type = this.pick(["float", "float", "vec2"]);
    const value = this[type](scope, this.below(3));
    const name =
      ["a", "b", "A"].find((short) => type === "float" && !taken.has(short) && !this.below(3)) ??
      `v${this.count++}`;
    const split = name[0] === "v" && !this.below(5);
    taken.add(name);
    scope.push({ name, type });
    return split ? `${type} ${name}; ${name} = ${value};` : `${type} ${name} = ${value};`;
  }

  statement(scope, taken, depth, exit) {
    const block = (way = exit) =>
      `{ ${this.statements([...scope], 1 + this.below(2), depth - 1, way)} }`;
    const target = this.variable(scope, "float", true);
    const assign = () =>
      `${target} ${this.pick(["=", "+=", `= ${target} -`])} ${this.float(scope, 2)};`;
    const simple = [
      () => this.declaration(scope, taken),
      () => this.declaration(scope, taken),
      assign,
      () => `${this.variable(scope, "vec2", true)}.y = ${this.float(scope, 1)};`,
      () => this.pick([`${target}++;`, `${this.call(scope, 1)};`]),
    ];
    const nested = [
      () => `if (${this.bool(scope, 1)}) ${block()}${this.below(2) ? ` else ${block()}` : ""}`,
      () => `if (${this.bool(scope, 0)}) ${assign()} else ${assign()}`,
      () => `if (${this.bool(scope, 0)}) ${exit(scope)}${this.below(2) ? ` else ${block()}` : ""}`,
      () => `for (int i = 0; i < 2; i++) ${block(() => this.pick(["break;", "continue;"]))}`,
      block,
    ];
    return this.pick(depth > 0 && !this.below(3) ? nested : simple)();
  }

  statements(scope, count, depth, exit) {
    const taken = new Set();
    return Array.from({ length: count }, () => this.statement(scope, taken, depth, exit)).join(
      "\n",
    );
  }

  definition(globals) {
    const name = `f${this.count++}`;
    const qualifier = this.pick(["", "in", "inout"]);
    const scope = [...globals, { name: "x", type: "float" }, { name: "p", type: "vec2" }];
    const exit = (inner) => `return ${this.float(inner, 2)};`;
    const body = `${this.statements(scope, this.pick([0, 0, 1, 4]), 2, exit)} ${exit(scope)}`;
    this.functions.push({ name, qualifier });
    return `float ${name}(${qualifier} float x, vec2 p) { ${body} }`;
  }

  shader() {
    const globals = [
      { name: "K", type: "float", readOnly: true },
      { name: "g", type: "float" },
      { name: "cell", type: "vec2" },
    ];
    const definitions = Array.from({ length: 3 }, () => this.definition(globals));
    const scope = [...globals];
    const show = (inner) =>
      `gl_FragColor = fract(vec4(${this.float(inner, 1)}, ${this.vec2(inner, 0)}, g) / 16.0);`;
    const body = this.statements(scope, 8, 2, (inner) => `{ ${show(inner)} return; }`);
    return `precision highp float;\nconst float K = 1.5;\nfloat g = 1.0;\nvec2 cell;\n${definitions.join("\n")}
void main() {\ncell = floor(gl_FragCoord.xy / 8.0) - 2.0;\n${body}\n${show(scope)}\n}`;
  }
}

export function randomShaders(count) {
  return Array.from({ length: count }, (_, seed) => ({
    name: `random ${seed}`,
    uniforms: {},
    vertex: VERTEX,
    fragment: new Generator(seed).shader(),
  }));
}
