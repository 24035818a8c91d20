#version 460
#define BONES 4
#if defined(INSTANCED) && BONES > 2 || !defined BONES
#define MODEL instances[gl_InstanceIndex]
#elif BONES == 4
#define MODEL draw.model
#else
#error unsupported
#endif
#ifndef SCALE
#define SCALE(v) ((v) * 0.5f)
#endif
#undef UNUSED

/* What most vertex shaders have. */
layout(push_constant) uniform Draw { mat4 model; uint flags; } draw;
layout(set = 0, binding = 0) uniform Camera { mat4 view, projection; vec4 planes[2]; };
layout(set = 0, binding = 1, std430) readonly buffer Bones { mat4 bones[]; };
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 weights;
layout(location = 2) in ivec4 joints;
layout(location = 0) out Varyings { vec3 normal; flat int material; } result;
out gl_PerVertex { vec4 gl_Position; float gl_PointSize; };

const vec2 CORNERS[3] = vec2[](vec2(-1, -1), vec2(3, -1), vec2(-1, 3));
const float TAU = 2.0 * 3.14159;
float wind = -0.25;

void sway(inout vec3 p, const in float amount);

void main() {
  mat4 skin = mat4(0.0);
  int i = 0;
  while (i < BONES) { skin += weights[i] * bones[joints[i]]; i++; }
  vec3 p = (MODEL * skin * vec4(position, 1)).xyz;
  if ((draw.flags & 0x2u) != 0u && !(p.y <= 0.0)) sway(p, SCALE(wind));
  else p.xy -= CORNERS[gl_VertexIndex % 3];
  result.normal = transpose(inverse(mat3(skin))) * cross(p, vec3(0, 1, 0));
  result.material = int(draw.flags >> 8);
  gl_Position = projection * view * vec4(p, 1.0);
}

void sway(inout vec3 p, const in float amount) {
  p.xz += amount * vec2(sin(TAU * p.y), cos(atan(p.x, p.z)));
}
