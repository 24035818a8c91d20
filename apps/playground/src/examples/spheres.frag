// Shadertoy's uniforms are there, and a drag on the picture moves the camera.

float blend(float a, float b) {
  float h = max(0.6 - abs(a - b), 0.0);
  return min(a, b) - h * h / 2.4;
}

// The distance from p to the nearest surface.
float scene(vec3 p) {
  vec3 orbit = vec3(1.2 * cos(iTime), 0.4 * sin(2.0 * iTime), sin(iTime));
  float moons = min(length(p - orbit), length(p + orbit)) - 0.4;
  return blend(length(p) - 0.75, moons);
}

vec3 normalAt(vec3 p) {
  vec2 e = vec2(0.001, 0.0);
  vec3 near = vec3(scene(p + e.xyy),
                   scene(p + e.yxy),
                   scene(p + e.yyx));
  return normalize(near - scene(p));
}

void mainImage(out vec4 color, in vec2 pixel) {
  vec2 at = (2.0 * pixel - iResolution.xy) / iResolution.y;
  vec3 ray = normalize(vec3(at, -3.0));
  vec3 p = vec3(0.0, 0.0, 4.0 + 3.0 * iMouse.y / iResolution.y);
  color = vec4(vec3(0.08, 0.09, 0.18) * (1.2 + 0.4 * at.y), 1.0);

  for (int i = 0; i < 48 && p.z > -3.0; i++) {
    float gap = scene(p);
    if (gap < 0.002) {
      vec3 n = normalAt(p);
      float rim = pow(max(1.0 + dot(n, ray), 0.0), 3.0);
      color.rgb = (0.5 + 0.4 * n) * (0.7 + 0.4 * n.y) + 0.5 * rim;
      break;
    }
    p += gap * ray;
  }
}
