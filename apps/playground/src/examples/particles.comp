#version 450

layout(local_size_x = 64) in;

struct Particle {
  vec2 position;
  vec2 velocity;
};

layout(binding = 0) uniform Step {
  vec2 gravity;
  float seconds;
};

layout(std430, binding = 1) buffer Particles {
  Particle particles[];
};

void main() {
  uint i = gl_GlobalInvocationID.x;
  if (i >= uint(particles.length())) return;

  Particle p = particles[i];
  p.velocity += gravity * seconds;
  p.position += p.velocity * seconds;
  if (p.position.y < 0.0) p.velocity.y = 0.8 * abs(p.velocity.y);
  particles[i] = p;
}
