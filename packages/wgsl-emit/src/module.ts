/** What the emitter returns. */
import type { Stage } from "@x/intermediate";

export interface WgslBinding {
  /** The source's name, with indexes for an element of an array. */
  readonly name: string;
  readonly wgslName: string;
  readonly group: number;
  readonly binding: number;
  readonly kind:
    | "uniform"
    | "storage"
    | "read-only-storage"
    | "texture"
    | "depth-texture"
    | "storage-texture"
    | "sampler"
    | "comparison-sampler";
  /** As in the declaration, such as `texture_2d<f32>`. */
  readonly type: string;
}

export interface WgslLocation {
  /** The source's name, with the path to a member, element or column. */
  readonly name: string;
  readonly location: number;
  readonly type: string;
}

export interface WgslModule {
  readonly stage: Stage;
  readonly entryPoint: string;
  readonly code: string;
  /** The resources that the stage uses. A combined sampler has two entries of one name. */
  readonly bindings: WgslBinding[];
  readonly inputs: WgslLocation[];
  readonly outputs: WgslLocation[];
}
