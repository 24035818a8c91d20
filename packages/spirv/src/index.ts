export { writeModule, type Instruction, type Module } from "./module.js";
export { readModule, type ReadResult } from "./read.js";
export { disassemble } from "./text/disassemble.js";
export { listing } from "./text/listing.js";
export { reflect } from "./reflect/reflect.js";
export type * from "./reflect/reflection.js";
