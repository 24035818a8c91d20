/** Atomic functions and barriers. */
import { reading, writing } from "./operation.js";
import { capitalized, named, product } from "./spelling.js";

const ARITHMETIC = ["Add", "Min", "Max", "And", "Or", "Xor", "Exchange"] as const;

export function memoryActions() {
  return {
    // The last integers are a scope, and the storage classes and ordering of the memory semantics.
    ...writing(
      "number(inout number, number, int?, int?, int?)",
      capitalized(product("atomic", [...ARITHMETIC, "Subtract"], [""])),
    ),
    ...writing("int(inout int, int, int, int?, int?, int?, int?, int?)", {
      atomicCompSwap: "AtomicCompSwap",
    }),
    ...writing("number(number, int, int, int)", { atomicLoad: "AtomicLoad" }),
    ...writing("void(out number, number, int, int, int)", { atomicStore: "AtomicStore" }),
    ...writing(
      "number(image, int, number, number?, int?, int?, int?)",
      named(product("imageAtomic", ARITHMETIC, [""])),
    ),
    ...writing("int(image, int, int, int, ...)", named(["imageAtomicCompSwap"])),
    ...writing("number(image, int, int, int, int, int?)", named(["imageAtomicLoad"])),
    ...writing("void(image, int, number, number, int, int, int?)", named(["imageAtomicStore"])),
    ...writing("int(atomicCounter)", {
      atomicCounterIncrement: "AtomicCounterIncrement",
      atomicCounterDecrement: "AtomicCounterDecrement",
    }),
    ...writing(
      "int(atomicCounter, int)",
      capitalized(product("atomicCounter", [...ARITHMETIC, "Subtract"], [""])),
    ),
    ...writing("int(atomicCounter, int, int)", { atomicCounterCompSwap: "AtomicCounterCompSwap" }),
    ...writing("void()", named(["beginInvocationInterlockARB", "endInvocationInterlockARB"])),
    ...writing("void()", {
      barrier: "Barrier",
      memoryBarrierAtomicCounter: "MemoryBarrierAtomicCounter",
      memoryBarrierBuffer: "MemoryBarrierBuffer",
      memoryBarrierShared: "MemoryBarrierShared",
      memoryBarrierImage: "MemoryBarrierImage",
      groupMemoryBarrier: "GroupMemoryBarrier",
    }),
    ...writing("void(int?, int?, int?)", { memoryBarrier: "MemoryBarrier" }),
    ...writing("void(int, int, int, int)", { controlBarrier: "Barrier" }),
    ...writing(
      "void(int?, int?, int?, int?)",
      named(["controlBarrierArrive", "controlBarrierWait"]),
    ),
  };
}

export function memoryOperations() {
  return {
    ...memoryActions(),
    ...reading("int(atomicCounter)", { atomicCounter: "AtomicCounter" }),
  };
}
