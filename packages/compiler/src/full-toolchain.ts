import type { Toolchain } from "./toolchain.js";

export const FULL_TOOLCHAIN: Toolchain = {};
