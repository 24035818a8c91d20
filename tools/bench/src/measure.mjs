// Contenders take turns, so that a busy moment of the machine falls on all of them alike.

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function timed(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

export const WARM_UP_MS = 10_000;

/** `action` gives the milliseconds that it took. */
export function warmUp(action, milliseconds = WARM_UP_MS) {
  for (let spent = 0; spent < milliseconds;) spent += action();
}

/** `contenders` maps a name to a function that gives milliseconds. Returns the median of each. */
export async function interleave(contenders, rounds, warmUpRounds = 0) {
  const samples = new Map(Object.keys(contenders).map((name) => [name, []]));
  for (let round = -warmUpRounds; round < rounds; round++) {
    for (const [name, run] of Object.entries(contenders)) {
      const milliseconds = await run();
      if (round >= 0) samples.get(name).push(milliseconds);
    }
  }
  return Object.fromEntries([...samples].map(([name, values]) => [name, median(values)]));
}

/** One line of the report: the time for one item, ours and a rival's. It is NaN where there is no rival. */
export function comparison(work, rival, times, count = 1) {
  return { work, rival, ours: times.ours / count, theirs: times.theirs / count };
}
