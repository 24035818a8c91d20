/** What the user edits, and what a link shares. */
import type { Language, Stage } from "@x/intermediate";

export interface Shader {
  readonly source: string;
  readonly language: Language;
  readonly stage: Stage;
  readonly optimize: boolean;
}

export const STAGE_LABELS: Readonly<Record<Stage, string>> = {
  vertex: "Vertex",
  fragment: "Fragment",
  compute: "Compute",
  geometry: "Geometry",
  "tessellation-control": "Tess. control",
  "tessellation-evaluation": "Tess. evaluation",
  task: "Task",
  mesh: "Mesh",
  "ray-generation": "Ray generation",
  intersection: "Intersection",
  "any-hit": "Any hit",
  "closest-hit": "Closest hit",
  miss: "Miss",
  callable: "Callable",
};
