import { expect, it } from "vitest";
import { DXC, errorsOf } from "./checked.js";

const SOURCE = `
template < typename T , int N > struct Box { T a [ N ] ; T get ( int i = 0 ) { return a [ i ] ; } } ;
namespace N { enum E : uint { x = 1 , y } ; typedef Box < float2 , 2 > B ; }
struct Base { uint bits : 3 ; RWStructuredBuffer < float4 > data ; } ;
struct M : Base { Texture2D < float > t [ 2 ] ; } ; M m : register ( t1 , space2 ) ;
cbuffer C { row_major float3x3 r : packoffset ( c1 ) ; N :: B box ; }
struct V { float4 p : SV_Position ; float2 c : SV_ClipDistance1 ; nointerpolation bool f : F ; } ;
[ maxvertexcount ( 3 ) ] void main ( triangle V v [ 3 ] , inout TriangleStream < V > s ) {
  static const int k [ ] = { 1 , { N :: y } } ; M copy = m ;
  for ( int i = 0 ; i < 3 ; i ++ ) switch ( i ) { case 0 : s . Append ( v [ k [ i ] ] ) ; break ; default : return ; }
  copy . data [ copy . data . IncrementCounter ( ) ] . xy = box . get ( ) ; }`;

const STAGES = ["geometry", "fragment", "tessellation-control", "mesh", "any-hit"] as const;

it("answers any damage to a shader with diagnostics", () => {
  expect(errorsOf(SOURCE, { ...DXC, stage: "geometry" })).toEqual([]);
  const tokens = SOURCE.trim().split(/\s+/);
  let seed = 1;
  const below = (limit: number) => (seed = (seed * 48271) % 0x7fffffff) % limit;
  for (let round = 0; round < 300; round++) {
    const damaged = tokens
      .toSpliced(below(tokens.length), below(3), tokens[below(tokens.length)])
      .join(" ");
    const options = { ...(round % 2 ? DXC : {}), stage: STAGES[below(STAGES.length)] };
    expect(() => errorsOf(damaged, options)).not.toThrow();
  }
});
