#version 450

layout(local_size_x = 16, local_size_y = 16) in;

layout(binding = 0, rgba8) uniform readonly image2D picture;
layout(std430, binding = 1) buffer Histogram {
  uint bins[];
};

shared uint localBins[256];

void main() {
  localBins[gl_LocalInvocationIndex] = 0u;
  barrier();

  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  if (all(lessThan(at, imageSize(picture)))) {
    float luma = dot(imageLoad(picture, at).rgb, vec3(0.2126, 0.7152, 0.0722));
    atomicAdd(localBins[uint(luma * 255.0) & 0xffu], 1u);
  }
  barrier();

  atomicAdd(bins[gl_LocalInvocationIndex], localBins[gl_LocalInvocationIndex]);
}
