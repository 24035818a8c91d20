/** Descriptor sets and bindings: declared ones are shifted, and missing ones take free slots. */
import {
  elementCount,
  withLayout,
  displayName,
  isResourceStorage,
  liveVariables,
  Slots,
  type Unit,
  type Variable,
  type UsageTable,
} from "@x/intermediate";
import type { LinkLog } from "../log.js";
import { mappingOutOfRange } from "../messages.js";
import type { MappingOptions, ResourceClass } from "../options.js";
import { resourceClass } from "./resource-class.js";

const MAX_BINDING = 2 ** 31 - 1;

function shiftOf(
  resource: ResourceClass,
  set: number,
  { stage }: Unit,
  options: MappingOptions,
): number {
  const shifts = options.bindingShifts?.filter(
    (shift) => shift.resource === resource && (shift.stage ?? stage) === stage,
  );
  const forSet = shifts?.findLast((shift) => shift.set === set);
  return (forSet ?? shifts?.findLast((shift) => shift.set === undefined))?.base ?? 0;
}

function hasDescriptor({ qualifier: { storage, layout } }: Variable): boolean {
  return (
    isResourceStorage(storage) &&
    !layout.pushConstant &&
    !layout.shaderRecord &&
    !layout.descriptorHeap
  );
}

/** Declared bindings are reserved first; then resources that name a set choose before the rest. */
function priority({ qualifier: { layout } }: Variable): number {
  return (layout.binding === undefined ? 0 : 2) + (layout.set === undefined ? 0 : 1);
}

export const byPriority = (a: Variable, b: Variable): number => priority(b) - priority(a);

export function assignBindings(
  unit: Unit,
  options: MappingOptions,
  log: LinkLog,
  usage?: UsageTable,
): void {
  const resources = unit.globals.filter(hasDescriptor).sort(byPriority);
  const isMissing = resources.some(({ qualifier }) => qualifier.layout.binding === undefined);
  const maps = options.autoMapBindings || unit.modes.autoMapBindings;
  // Each stage of a file sees the same declarations, so counting them all makes the stages agree.
  const byName = !maps && unit.modes.distinctBindings ? new Map<string, number>() : null;
  const live = (maps || byName) && isMissing ? liveVariables(unit, usage) : null;
  const { defaultSet } = options;
  const spaces = new Map<string | number, Slots>();
  for (const variable of resources) {
    const { layout } = variable.qualifier;
    const set =
      layout.set ?? (typeof defaultSet === "object" ? defaultSet[unit.stage] : defaultSet) ?? 0;
    const resource = resourceClass(variable, options.hlslRegisterClasses ?? false);
    let { binding } = layout;
    if (resource) {
      const space = options.bindingsPerResourceType ? `${set} ${resource}` : set;
      const slots = spaces.get(space) ?? new Slots();
      spaces.set(space, slots);
      const base = shiftOf(resource, set, unit, options);
      // In OpenGL each element of an array has a binding of its own.
      const count =
        unit.target.api === "opengl" ? Math.min(elementCount(variable.type), 0xffff) : 1;
      if (binding !== undefined) binding = slots.reserve(base + binding, count);
      else if (byName) {
        // A texture that is sampled with and without a comparison is two variables of one name.
        const own = byName.get(variable.name) ?? slots.allocate(base, count);
        byName.set(variable.name, own);
        if (live?.has(variable)) binding = own;
      } else if (live?.has(variable)) binding = slots.allocate(base, count);
    }
    if (binding !== undefined && (binding < 0 || binding > MAX_BINDING)) {
      log.report(
        mappingOutOfRange,
        { unit, at: variable.at },
        displayName(variable),
        "binding",
        binding,
      );
    }
    if (set !== layout.set || binding !== layout.binding)
      variable.qualifier = withLayout(variable.qualifier, { set, binding });
  }
}
