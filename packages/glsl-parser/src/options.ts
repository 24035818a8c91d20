import type { Stage, Target, TargetName } from "@x/intermediate";
import type { DirectiveOptions, SourceOptions } from "@x/preprocessor";

/** With no `#version`, `version`, `defaultVersion` or `stage`, the text is read as a snippet. */
export interface ParseOptions extends SourceOptions, DirectiveOptions {
  stage?: Stage;
  /** The default, "none", is a driver's own GLSL compiler. */
  target?: Target | TargetName;
  /** Read the shader as a browser does. With a `target`, it is to be translated, so WebGL 1's limits on loops are lifted. */
  webgl?: boolean;
  /** Overrides `#version`: 450, "310es", "150 compatibility". */
  version?: number | string;
  /** For a shader without `#version`. The default is 100. */
  defaultVersion?: number | string;
}
