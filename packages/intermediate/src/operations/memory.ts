/** Atomic functions and barriers. */
import { reading, writing } from "./operation.js";
import { product } from "./product.js";

const ARITHMETIC = ["Add", "Min", "Max", "And", "Or", "Xor", "Exchange"] as const;

export function memoryActions() {
  return {
    // The last integers are a scope, and the storage classes and ordering of the memory semantics.
    ...writing(
      "number(inout number, number, int?, int?, int?)",
      product("atomic", [...ARITHMETIC, "Subtract"], [""]),
    ),
    ...writing("int(inout int, int, int, int?, int?, int?, int?, int?)", ["atomicCompSwap"]),
    ...writing("number(number, int, int, int)", ["atomicLoad"]),
    ...writing("void(out number, number, int, int, int)", ["atomicStore"]),
    ...writing(
      "number(image, int, number, number?, int?, int?, int?)",
      product("imageAtomic", ARITHMETIC, [""]),
    ),
    ...writing("int(image, int, int, int, ...)", ["imageAtomicCompSwap"]),
    ...writing("number(image, int, int, int, int, int?)", ["imageAtomicLoad"]),
    ...writing("void(image, int, number, number, int, int, int?)", ["imageAtomicStore"]),
    ...writing("int(atomicCounter)", ["atomicCounterIncrement", "atomicCounterDecrement"]),
    ...writing(
      "int(atomicCounter, int)",
      product("atomicCounter", [...ARITHMETIC, "Subtract"], [""]),
    ),
    ...writing("int(atomicCounter, int, int)", ["atomicCounterCompSwap"]),
    ...writing("void()", [
      "beginInvocationInterlockARB",
      "endInvocationInterlockARB",
      "barrier",
      "memoryBarrierAtomicCounter",
      "memoryBarrierBuffer",
      "memoryBarrierShared",
      "memoryBarrierImage",
      "groupMemoryBarrier",
    ]),
    ...writing("void(int?, int?, int?)", ["memoryBarrier"]),
    ...writing("void(int, int, int, int)", ["controlBarrier"]),
    ...writing("void(int?, int?, int?, int?)", ["controlBarrierArrive", "controlBarrierWait"]),
  };
}

export function memoryOperations() {
  return {
    ...memoryActions(),
    ...reading("int(atomicCounter)", ["atomicCounter"]),
  };
}
