/** The call graph: the entry point, missing bodies, recursion and functions that nothing calls. */
import { NO_POSITION } from "@x/diagnostics";
import {
  sameType,
  spellType,
  isFunction,
  reachableFunctions,
  type Call,
  type Signature,
  type Unit,
  type UsageTable,
} from "@x/intermediate";
import type { LinkLog } from "../log.js";
import {
  conflictingReturnType,
  missingBody,
  missingEntryPoint,
  missingHlslEntryPoint,
  recursion,
} from "../messages.js";
import type { LinkOptions } from "../options.js";

type Definitions = ReadonlyMap<string, Signature>;

/** A depth-first search with its own stack, since a chain of calls may be very long. */
function checkRecursion(unit: Unit, usage: UsageTable, defined: Definitions, log: LinkLog): void {
  const finished = new Set<string>();
  const active = new Set<string>();
  const stack: { name: string; calls: readonly Call[]; next: number }[] = [];
  const enter = (name: string): void => {
    const calls = usage.get(name)?.calls;
    if (!calls?.length || finished.has(name)) return;
    active.add(name);
    stack.push({ name, calls, next: 0 });
  };
  for (const root of defined.keys()) {
    enter(root);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const call = top.calls.at(top.next++);
      if (!call) {
        stack.pop();
        active.delete(top.name);
        finished.add(top.name);
      } else if (active.has(call.callee.mangledName)) {
        log.report(
          recursion,
          { unit, at: call.at },
          defined.get(top.name)?.name ?? "",
          call.callee.name,
        );
      } else {
        enter(call.callee.mangledName);
      }
    }
  }
}

function checkCallees(
  unit: Unit,
  calls: readonly Call[],
  defined: Definitions,
  log: LinkLog,
): void {
  const checked = new Set<Signature>();
  for (const { callee, at } of calls) {
    if (callee.instruction || checked.has(callee)) continue;
    checked.add(callee);
    const definition = defined.get(callee.mangledName);
    if (!definition) {
      log.report(missingBody, { unit, at }, callee.name);
    } else if (!sameType(callee.returnType, definition.returnType)) {
      const [type, other] = [callee, definition].map(({ returnType }) => spellType(returnType));
      const site = { unit, at: callee.at };
      log.conflict(
        conflictingReturnType,
        site,
        { unit, at: definition.at },
        callee.name,
        type,
        other,
      );
    }
  }
}

export function checkCalls(
  unit: Unit,
  usage: UsageTable,
  { keepUncalled, exports }: LinkOptions,
  log: LinkLog,
): void {
  const defined = new Map<string, Signature>();
  for (const item of unit.items)
    if (isFunction(item)) defined.set(item.signature.mangledName, item.signature);
  if (!exports && !defined.has(unit.entryPointFunction)) {
    const message = unit.language === "hlsl" ? missingHlslEntryPoint : missingEntryPoint;
    log.report(message, { unit, at: NO_POSITION }, unit.entryPointName);
  }
  checkRecursion(unit, usage, defined, log);
  const roots =
    exports && [...defined].flatMap(([key, { name }]) => (exports.includes(name) ? key : []));
  const reached = reachableFunctions(unit, usage, roots);
  const calls: Call[] = [];
  for (const name of reached) for (const call of usage.get(name)?.calls ?? []) calls.push(call);
  checkCallees(unit, calls, defined, log);
  if (keepUncalled) return;
  unit.items = unit.items.filter(
    (item) => !isFunction(item) || reached.has(item.signature.mangledName),
  );
}
