/** Atomic functions and barriers. */
import { capitalized, named, product } from "./spelling.js";

const ATOMICS = [
  "Add",
  "Min",
  "Max",
  "And",
  "Or",
  "Xor",
  "Exchange",
  "CompSwap",
  "Load",
  "Store",
] as const;
const COUNTER_ATOMICS = [
  "",
  "Increment",
  "Decrement",
  "Add",
  "Subtract",
  "Min",
  "Max",
  "And",
  "Or",
  "Xor",
  "Exchange",
  "CompSwap",
] as const;

export function memoryOperations() {
  return {
    ...named([
      "controlBarrierArrive",
      "controlBarrierWait",
      "beginInvocationInterlockARB",
      "endInvocationInterlockARB",
    ]),
    ...capitalized(product("atomic", ATOMICS, [""])),
    ...named(product("imageAtomic", ATOMICS, [""])),
    ...capitalized(product("atomicCounter", COUNTER_ATOMICS, [""])),
    ...capitalized([
      "atomicSubtract",
      "barrier",
      "memoryBarrier",
      "memoryBarrierAtomicCounter",
      "memoryBarrierBuffer",
      "memoryBarrierShared",
      "memoryBarrierImage",
      "groupMemoryBarrier",
    ]),
    controlBarrier: "Barrier",
  };
}
