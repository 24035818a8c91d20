/** The body of a function that inverts the square matrix `a`. */

const BODIES: Record<number, string> = {
  2: "return mat2x2(a[1].y, -a[0].y, -a[1].x, a[0].x) * (1 / determinant(a));",

  // The rows of the adjugate are cross products of the columns.
  3: `let adjugate = transpose(mat3x3(cross(a[1], a[2]), cross(a[2], a[0]), cross(a[0], a[1])));
return adjugate * (1 / determinant(a));`,

  // The same idea, over the upper three rows and the bottom row.
  4: `let s = cross(a[0].xyz, a[1].xyz);
let t = cross(a[2].xyz, a[3].xyz);
let u = a[0].xyz * a[1].w - a[1].xyz * a[0].w;
let v = a[2].xyz * a[3].w - a[3].xyz * a[2].w;
let rows = mat4x4(
  vec4(cross(a[1].xyz, v) + t * a[1].w, -dot(a[1].xyz, t)),
  vec4(cross(v, a[0].xyz) - t * a[0].w, dot(a[0].xyz, t)),
  vec4(cross(a[3].xyz, u) + s * a[3].w, -dot(a[3].xyz, s)),
  vec4(cross(u, a[2].xyz) - s * a[2].w, dot(a[2].xyz, s)),
);
return transpose(rows) * (1 / (dot(s, v) + dot(t, u)));`,
};

export function inverseBody(size: number): string {
  return BODIES[size];
}
