/**
 * The definition of an operation: what it takes, what it writes, and what else it does.
 *
 * A signature such as `=(float, out int?)` has the result, then the operands:
 * - `float`, `int`, `bool`, `number` (the first two) and `value` (all three) say what the components
 *   are. The shape is free: scalar, vector, matrix, or a long or cooperative one.
 * - `=` has the components of the first operand. It is a scalar, or has the shape that the others
 *   marked so have; as a result, it has that shape. Integers of one width may differ in sign, and the
 *   first operand's counts.
 * - `any` is any type, and other words are kinds or families of types.
 * - `out` and `inout` mark what is written, and `?` what may be left out. `...` stands for any further
 *   operands, and `out ...` for some of which one is written.
 */

export type Effect =
  /** Its result and its outputs depend on its operands alone. */
  | "none"
  /** It reads something that changes, so it may be dropped, but not moved or repeated. */
  | "reads"
  /** It depends on which other invocations run it: derivatives, implicit levels, subgroups. */
  | "collective"
  /** It changes memory or the pipeline's state, or orders what does. */
  | "writes";

export interface Operation {
  readonly signature: string;
  readonly effect: Effect;
}

/** Defines some operations alike. */
type Definer = <const Name extends string>(
  signature: string,
  names: readonly Name[],
) => Record<Name, Operation>;

function withEffect(effect: Effect): Definer {
  return (signature, names) => {
    const operation = { signature, effect };
    const operations = {} as Record<(typeof names)[number], Operation>;
    for (const name of names) operations[name] = operation;
    return operations;
  };
}

export const pure = /* @__PURE__ */ withEffect("none");
export const reading = /* @__PURE__ */ withEffect("reads");
export const collective = /* @__PURE__ */ withEffect("collective");
export const writing = /* @__PURE__ */ withEffect("writes");

export interface Operand {
  /** The word for its type. */
  readonly type: string;
  readonly direction: "in" | "out" | "inout";
  readonly optional: boolean;
}

export interface OperationType {
  readonly result: string;
  readonly operands: readonly Operand[];
  /** What `...` stands for. */
  readonly rest: Operand | null;
}

const parsed = new Map<string, OperationType>();

function parseOperand(text: string): Operand {
  const [, direction = "in", type, optional] = /^(?:(out|inout) )?([^?]+)(\?)?$/.exec(text)!;
  return { type, direction: direction as Operand["direction"], optional: optional !== undefined };
}

export function operationType({ signature }: Operation): OperationType {
  let type = parsed.get(signature);
  if (!type) {
    const [result, list] = signature.slice(0, -1).split("(");
    const operands = list ? list.split(", ").map(parseOperand) : [];
    const rest = operands.at(-1)?.type === "..." ? { ...operands.pop()!, type: "any" } : null;
    parsed.set(signature, (type = { result, operands, rest }));
  }
  return type;
}
