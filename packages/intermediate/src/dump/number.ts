/** Floats as C's `printf` writes them. `toFixed` rounds ties up, where C rounds them to even. */

/** Every double is a finite decimal; this many digits show whether it is a tie. */
const EXACT_DIGITS = 100;

/** Rounds `exact` to `kept` characters, given what JavaScript's own rounding gave. */
function roundTieToEven(exact: string, kept: number, roundedUp: string): string {
  const isTie = /^50*$/.test(exact.slice(kept));
  return isTie && Number(exact[kept - 1]) % 2 === 0 ? exact.slice(0, kept) : roundedUp;
}

function fixed(magnitude: number): string {
  const exact = magnitude.toFixed(EXACT_DIGITS);
  return roundTieToEven(exact, exact.indexOf(".") + 7, magnitude.toFixed(6));
}

function exponential(magnitude: number): string {
  const [exact] = magnitude.toExponential(EXACT_DIGITS).split("e");
  const [rounded, exponent] = magnitude.toExponential(13).split("e");
  return `${roundTieToEven(exact, 15, rounded)}e${exponent[0]}${exponent.slice(1).padStart(2, "0")}`;
}

export function formatFloat(value: number): string {
  if (Number.isNaN(value)) return "1.#IND";
  if (!Number.isFinite(value)) return value > 0 ? "+1.#INF" : "-1.#INF";
  const sign = value < 0 || Object.is(value, -0) ? "-" : "";
  const magnitude = Math.abs(value);
  const isExtreme = magnitude > 1e12 || (magnitude > 0 && magnitude < 1e-5);
  return sign + (isExtreme ? exponential(magnitude) : fixed(magnitude));
}
