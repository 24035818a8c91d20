/** Bindings that were chosen stage by stage are made to agree: one name, one binding. */
import { displayName, Slots, withLayout, type Unit, type Variable } from "@x/intermediate";

const setOf = ({ qualifier }: Variable): number => qualifier.layout.set ?? 0;
const keyOf = (variable: Variable): string => `${setOf(variable)} ${displayName(variable)}`;

/** A declared binding stays. A chosen one stays if it is free, and the earlier stage has first pick. */
export function shareBindings(
  stages: readonly Unit[],
  isChosen: (variable: Variable) => boolean,
): void {
  const resources = stages.flatMap(({ globals }) => globals);
  const declaredFirst = resources.toSorted((a, b) => Number(isChosen(a)) - Number(isChosen(b)));
  const sets = new Map<number, Slots>();
  const shared = new Map<string, number>();
  for (const variable of declaredFirst) {
    const { qualifier } = variable;
    const own = qualifier.layout.binding;
    if (own === undefined) continue;
    const slots = sets.get(setOf(variable)) ?? new Slots();
    sets.set(setOf(variable), slots);
    const binding = isChosen(variable)
      ? (shared.get(keyOf(variable)) ?? slots.allocate(own, 1))
      : slots.reserve(own, 1);
    shared.set(keyOf(variable), binding);
    if (binding !== own) variable.qualifier = withLayout(qualifier, { binding });
  }
}
