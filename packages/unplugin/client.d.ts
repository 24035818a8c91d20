// The types of shader imports. A project lists "@x/unplugin/client" in the `types` of its tsconfig.

declare module "*?wgsl" {
  const shader: import("@x/unplugin").WgslShader;
  export default shader;
}

declare module "*?source" {
  const shader: import("@x/unplugin").SourceShader;
  export default shader;
}

declare module "*.glsl" {
  const shader: import("@x/unplugin").SpirvShader;
  export default shader;
}

declare module "*.hlsl" {
  const shader: import("@x/unplugin").SpirvShader;
  export default shader;
}

declare module "*.vert" {
  const shader: import("@x/unplugin").SpirvShader;
  export default shader;
}

declare module "*.tesc" {
  const shader: import("@x/unplugin").SpirvShader;
  export default shader;
}

declare module "*.tese" {
  const shader: import("@x/unplugin").SpirvShader;
  export default shader;
}

declare module "*.geom" {
  const shader: import("@x/unplugin").SpirvShader;
  export default shader;
}

declare module "*.frag" {
  const shader: import("@x/unplugin").SpirvShader;
  export default shader;
}

declare module "*.comp" {
  const shader: import("@x/unplugin").SpirvShader;
  export default shader;
}

declare module "*.mesh" {
  const shader: import("@x/unplugin").SpirvShader;
  export default shader;
}

declare module "*.task" {
  const shader: import("@x/unplugin").SpirvShader;
  export default shader;
}

declare module "*.rgen" {
  const shader: import("@x/unplugin").SpirvShader;
  export default shader;
}

declare module "*.rint" {
  const shader: import("@x/unplugin").SpirvShader;
  export default shader;
}

declare module "*.rahit" {
  const shader: import("@x/unplugin").SpirvShader;
  export default shader;
}

declare module "*.rchit" {
  const shader: import("@x/unplugin").SpirvShader;
  export default shader;
}

declare module "*.rmiss" {
  const shader: import("@x/unplugin").SpirvShader;
  export default shader;
}

declare module "*.rcall" {
  const shader: import("@x/unplugin").SpirvShader;
  export default shader;
}
