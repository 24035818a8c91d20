/** Holds what devices compute against what the evaluator does. */
import { TURNS, type Dialect } from "./dialects.js";
import { Undefined, evaluate } from "./evaluate.js";
import { generateProgram } from "./generate.js";
import { holdsSame, pack } from "./layout.js";
import { print } from "./print.js";
import { shrink } from "./shrink.js";
import { joinPrograms, type Program, type Variable } from "./syntax.js";
import type { Way } from "./ways.js";

export interface Fault {
  /** The program's number; for a fault that needs a whole shader, that of its first program. */
  readonly number: number;
  readonly description: string;
  readonly source: string;
}

export interface Plan {
  readonly first: number;
  readonly count: number;
  readonly ways: readonly Way[];
  readonly shrinks: boolean;
}

/** A driver's cost for each shader is about that of one program. */
const PROGRAMS_PER_SHADER = 4;

const contentsOf = (members: Variable[]) => members.map(({ contents = [] }) => contents);

/** What is wrong with the result, if anything. */
async function complaintOf(program: Program, dialect: Dialect, way: Way): Promise<string | null> {
  const { storage, uniforms } = program;
  const expected = pack(storage, evaluate(program, dialect.shortCircuits), dialect.storage);
  const buffers = [
    { binding: 0, words: pack(storage, contentsOf(storage), dialect.storage) },
    { binding: 1, words: pack(uniforms, contentsOf(uniforms), dialect.uniforms), uniform: true },
  ];
  try {
    const actual = await way.run(print(program, dialect), dialect, buffers);
    return holdsSame(actual, expected) ? null : "a wrong value";
  } catch (thrown) {
    return String(thrown).split("\n")[0];
  }
}

/** Ids, names and positions change as a program shrinks. */
const kindOf = (complaint: string | null) => complaint?.replace(/'.*?'|\d+/g, "");

async function isolate(numbers: number[], dialect: Dialect, way: Way, shrinks: boolean) {
  for (const group of [...numbers.map((number) => [number]), numbers]) {
    const program = joinPrograms(group.map(generateProgram));
    const complaint = await complaintOf(program, dialect, way);
    if (!complaint) continue;
    const stillFails = () =>
      complaintOf(program, dialect, way).then(
        (now) => kindOf(now) === kindOf(complaint),
        (thrown) => (thrown instanceof Undefined ? false : Promise.reject(thrown)),
      );
    if (shrinks) await shrink(program, stillFails);
    const description = `${dialect.name}, ${way.name}: ${complaint}`;
    return { number: group[0], description, source: print(program, dialect) };
  }
  throw new Error(`the fault in programs ${numbers.join(", ")} did not come again`);
}

/** Gives, for each shader, the number after its last program and its first fault in each dialect. */
export async function* checkPrograms({ first, count, ways, shrinks }: Plan) {
  for (let start = first; start < first + count;) {
    const shader = Math.floor(start / PROGRAMS_PER_SHADER);
    const end = Math.min((shader + 1) * PROGRAMS_PER_SHADER, first + count);
    const numbers = Array.from({ length: end - start }, (_, at) => start + at);
    const program = joinPrograms(numbers.map(generateProgram));
    const faults: Fault[] = [];
    for (const dialect of TURNS[shader % TURNS.length]) {
      for (const way of ways) {
        if (!(await complaintOf(program, dialect, way))) continue;
        faults.push(await isolate(numbers, dialect, way, shrinks));
        break;
      }
    }
    yield { end, faults };
    start = end;
  }
}
