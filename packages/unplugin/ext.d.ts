// The types of imports through `@x/unplugin/glsl`. A project lists "@x/unplugin/ext" in the `types` of its tsconfig.

declare module "*.glsl" {
  const shader: string;
  export default shader;
}

declare module "*.wgsl" {
  const shader: string;
  export default shader;
}

declare module "*.vert" {
  const shader: string;
  export default shader;
}

declare module "*.frag" {
  const shader: string;
  export default shader;
}

declare module "*.vs" {
  const shader: string;
  export default shader;
}

declare module "*.fs" {
  const shader: string;
  export default shader;
}
