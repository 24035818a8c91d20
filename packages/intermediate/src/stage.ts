export const STAGES = [
  "vertex",
  "tessellation-control",
  "tessellation-evaluation",
  "geometry",
  "fragment",
  "compute",
  "ray-generation",
  "intersection",
  "any-hit",
  "closest-hit",
  "miss",
  "callable",
  "task",
  "mesh",
] as const;

export type Stage = (typeof STAGES)[number];

export const RAY_STAGES: readonly Stage[] = [
  "ray-generation",
  "intersection",
  "any-hit",
  "closest-hit",
  "miss",
  "callable",
];
