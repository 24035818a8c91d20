/** A loop is a `for` or a `while` where its parts are simple enough, and a `loop` otherwise. */
import type { Loop } from "@x/intermediate";
import { append, braced, nested } from "../code.js";
import type { Context } from "../context.js";
import { emitValue, negated } from "../expressions/expression.js";
import { blockOf } from "./statement.js";

export function emitLoop(context: Context, node: Loop): void {
  const { condition, testFirst } = node;
  const [before, test] = nested(context, () =>
    condition ? emitValue(context, condition) : "true",
  );
  const body = blockOf(context, node.body);
  const step = blockOf(context, node.step);
  const isSimpleStep = step.length === 0 || (step.length === 1 && !/^(let|var) /.test(step[0]));
  if (testFirst && before.length === 0 && isSimpleStep) {
    append(
      context,
      braced(
        step.length === 0 ? `while ${test}` : `for (; ${test}; ${step[0].slice(0, -1)})`,
        body,
      ),
    );
    return;
  }
  const head = testFirst ? [...before, ...braced(`if ${negated(test)}`, ["break;"])] : [];
  const tail = testFirst ? step : [...step, ...before, `break if ${negated(test)};`];
  append(
    context,
    braced("loop", [...head, ...body, ...(tail.length > 0 ? braced("continuing", tail) : [])]),
  );
}
