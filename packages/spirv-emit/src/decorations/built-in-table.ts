/** SPIR-V's built-ins, grouped by what they need. The compatibility profile's have no row. */
import type { BuiltIn as BuiltInName } from "@x/intermediate";
import { BuiltIn, Capability } from "@x/spirv/encoding";

export interface BuiltInRow {
  readonly number: number;
  readonly capabilities: readonly number[];
  /** Only where the capabilities do not settle it. */
  readonly extension: string | null;
}

type Rows = Partial<Record<BuiltInName, BuiltInRow>>;

function createRows(): Rows {
  const rows: Rows = {};
  const group = (
    numbers: Partial<Record<BuiltInName, number>>,
    capabilities: readonly number[] = [],
    extension: string | null = null,
  ) => {
    for (const [name, number] of Object.entries(numbers)) {
      rows[name as BuiltInName] = { number, capabilities, extension };
    }
  };
  group({
    Position: BuiltIn.Position,
    PointSize: BuiltIn.PointSize,
    VertexId: BuiltIn.VertexId,
    InstanceId: BuiltIn.InstanceId,
    VertexIndex: BuiltIn.VertexIndex,
    InstanceIndex: BuiltIn.InstanceIndex,
    PrimitiveId: BuiltIn.PrimitiveId,
    InvocationId: BuiltIn.InvocationId,
    Layer: BuiltIn.Layer,
    ViewportIndex: BuiltIn.ViewportIndex,
    TessLevelOuter: BuiltIn.TessLevelOuter,
    TessLevelInner: BuiltIn.TessLevelInner,
    TessCoord: BuiltIn.TessCoord,
    PatchVertices: BuiltIn.PatchVertices,
    FragCoord: BuiltIn.FragCoord,
    PointCoord: BuiltIn.PointCoord,
    FrontFacing: BuiltIn.FrontFacing,
    SampleMask: BuiltIn.SampleMask,
    FragDepth: BuiltIn.FragDepth,
    HelperInvocation: BuiltIn.HelperInvocation,
    NumWorkgroups: BuiltIn.NumWorkgroups,
    WorkgroupSize: BuiltIn.WorkgroupSize,
    WorkgroupId: BuiltIn.WorkgroupId,
    LocalInvocationId: BuiltIn.LocalInvocationId,
    GlobalInvocationId: BuiltIn.GlobalInvocationId,
    LocalInvocationIndex: BuiltIn.LocalInvocationIndex,
  });
  group({ ClipDistance: BuiltIn.ClipDistance }, [Capability.ClipDistance]);
  group({ CullDistance: BuiltIn.CullDistance }, [Capability.CullDistance]);
  group({ SampleId: BuiltIn.SampleId, SamplePosition: BuiltIn.SamplePosition }, [
    Capability.SampleRateShading,
  ]);
  group(
    {
      BaseVertex: BuiltIn.BaseVertex,
      BaseInstance: BuiltIn.BaseInstance,
      DrawIndex: BuiltIn.DrawIndex,
    },
    [Capability.DrawParameters],
  );
  group({ DeviceIndex: BuiltIn.DeviceIndex }, [Capability.DeviceGroup]);
  group({ ViewIndex: BuiltIn.ViewIndex }, [Capability.MultiView]);
  group(
    {
      NumSubgroups: BuiltIn.NumSubgroups,
      SubgroupId: BuiltIn.SubgroupId,
      SubgroupSize: BuiltIn.SubgroupSize,
      SubgroupLocalInvocationId: BuiltIn.SubgroupLocalInvocationId,
    },
    [Capability.GroupNonUniform],
  );
  group(
    {
      SubgroupEqMask: BuiltIn.SubgroupEqMask,
      SubgroupGeMask: BuiltIn.SubgroupGeMask,
      SubgroupGtMask: BuiltIn.SubgroupGtMask,
      SubgroupLeMask: BuiltIn.SubgroupLeMask,
      SubgroupLtMask: BuiltIn.SubgroupLtMask,
    },
    [Capability.GroupNonUniform, Capability.GroupNonUniformBallot],
  );
  group(
    {
      SubGroupSizeARB: BuiltIn.SubgroupSize,
      SubGroupInvocationARB: BuiltIn.SubgroupLocalInvocationId,
      SubGroupEqMaskARB: BuiltIn.SubgroupEqMask,
      SubGroupGeMaskARB: BuiltIn.SubgroupGeMask,
      SubGroupGtMaskARB: BuiltIn.SubgroupGtMask,
      SubGroupLeMaskARB: BuiltIn.SubgroupLeMask,
      SubGroupLtMaskARB: BuiltIn.SubgroupLtMask,
    },
    [Capability.SubgroupBallotKHR],
  );
  group({ FragStencilRefEXT: BuiltIn.FragStencilRefEXT }, [Capability.StencilExportEXT]);
  group(
    {
      ShadingRateKHR: BuiltIn.ShadingRateKHR,
      PrimitiveShadingRateKHR: BuiltIn.PrimitiveShadingRateKHR,
    },
    [Capability.FragmentShadingRateKHR],
  );
  group(
    { BaryCoordKHR: BuiltIn.BaryCoordKHR, BaryCoordNoPerspKHR: BuiltIn.BaryCoordNoPerspKHR },
    [Capability.FragmentBarycentricKHR],
    "SPV_KHR_fragment_shader_barycentric",
  );
  group(
    { BaryCoordNV: BuiltIn.BaryCoordNV, BaryCoordNoPerspNV: BuiltIn.BaryCoordNoPerspNV },
    [Capability.FragmentBarycentricKHR],
    "SPV_NV_fragment_shader_barycentric",
  );
  group(
    {
      BaryCoordNoPerspAMD: BuiltIn.BaryCoordNoPerspAMD,
      BaryCoordNoPerspCentroidAMD: BuiltIn.BaryCoordNoPerspCentroidAMD,
      BaryCoordNoPerspSampleAMD: BuiltIn.BaryCoordNoPerspSampleAMD,
      BaryCoordSmoothAMD: BuiltIn.BaryCoordSmoothAMD,
      BaryCoordSmoothCentroidAMD: BuiltIn.BaryCoordSmoothCentroidAMD,
      BaryCoordSmoothSampleAMD: BuiltIn.BaryCoordSmoothSampleAMD,
      BaryCoordPullModelAMD: BuiltIn.BaryCoordPullModelAMD,
    },
    [],
    "SPV_AMD_shader_explicit_vertex_parameter",
  );
  group(
    { FragSizeEXT: BuiltIn.FragSizeEXT, FragInvocationCountEXT: BuiltIn.FragInvocationCountEXT },
    [Capability.FragmentDensityEXT],
    "SPV_EXT_fragment_invocation_density",
  );
  group(
    {
      FragmentSizeNV: BuiltIn.FragmentSizeNV,
      InvocationsPerPixelNV: BuiltIn.InvocationsPerPixelNV,
    },
    [Capability.ShadingRateNV],
    "SPV_NV_shading_rate",
  );
  group({ FullyCoveredEXT: BuiltIn.FullyCoveredEXT }, [Capability.FragmentFullyCoveredEXT]);
  group({ ViewportMaskNV: BuiltIn.ViewportMaskNV }, [Capability.ShaderViewportMaskNV]);
  group(
    {
      SecondaryPositionNV: BuiltIn.SecondaryPositionNV,
      SecondaryViewportMaskNV: BuiltIn.SecondaryViewportMaskNV,
    },
    [Capability.ShaderStereoViewNV],
  );
  group(
    {
      PositionPerViewNV: BuiltIn.PositionPerViewNV,
      ViewportMaskPerViewNV: BuiltIn.ViewportMaskPerViewNV,
    },
    [Capability.PerViewAttributesNV],
  );
  group(
    {
      WarpsPerSMNV: BuiltIn.WarpsPerSMNV,
      SMCountNV: BuiltIn.SMCountNV,
      WarpIDNV: BuiltIn.WarpIDNV,
      SMIDNV: BuiltIn.SMIDNV,
    },
    [Capability.ShaderSMBuiltinsNV],
  );
  group(
    {
      CoreIDARM: BuiltIn.CoreIDARM,
      CoreCountARM: BuiltIn.CoreCountARM,
      CoreMaxIDARM: BuiltIn.CoreMaxIDARM,
      WarpIDARM: BuiltIn.WarpIDARM,
      WarpMaxIDARM: BuiltIn.WarpMaxIDARM,
    },
    [Capability.CoreBuiltinsARM],
  );
  group(
    {
      TileOffsetQCOM: BuiltIn.TileOffsetQCOM,
      TileDimensionQCOM: BuiltIn.TileDimensionQCOM,
      TileApronSizeQCOM: BuiltIn.TileApronSizeQCOM,
    },
    [Capability.TileShadingQCOM],
  );
  group({
    TaskCountNV: BuiltIn.TaskCountNV,
    PrimitiveCountNV: BuiltIn.PrimitiveCountNV,
    PrimitiveIndicesNV: BuiltIn.PrimitiveIndicesNV,
    ClipDistancePerViewNV: BuiltIn.ClipDistancePerViewNV,
    CullDistancePerViewNV: BuiltIn.CullDistancePerViewNV,
    LayerPerViewNV: BuiltIn.LayerPerViewNV,
    MeshViewCountNV: BuiltIn.MeshViewCountNV,
    MeshViewIndicesNV: BuiltIn.MeshViewIndicesNV,
    PrimitivePointIndicesEXT: BuiltIn.PrimitivePointIndicesEXT,
    PrimitiveLineIndicesEXT: BuiltIn.PrimitiveLineIndicesEXT,
    PrimitiveTriangleIndicesEXT: BuiltIn.PrimitiveTriangleIndicesEXT,
    CullPrimitiveEXT: BuiltIn.CullPrimitiveEXT,
  });
  group({
    LaunchIdKHR: BuiltIn.LaunchIdKHR,
    LaunchSizeKHR: BuiltIn.LaunchSizeKHR,
    WorldRayOriginKHR: BuiltIn.WorldRayOriginKHR,
    WorldRayDirectionKHR: BuiltIn.WorldRayDirectionKHR,
    ObjectRayOriginKHR: BuiltIn.ObjectRayOriginKHR,
    ObjectRayDirectionKHR: BuiltIn.ObjectRayDirectionKHR,
    RayTminKHR: BuiltIn.RayTminKHR,
    RayTmaxKHR: BuiltIn.RayTmaxKHR,
    InstanceCustomIndexKHR: BuiltIn.InstanceCustomIndexKHR,
    ObjectToWorldKHR: BuiltIn.ObjectToWorldKHR,
    WorldToObjectKHR: BuiltIn.WorldToObjectKHR,
    ObjectToWorld3x4: BuiltIn.ObjectToWorldKHR,
    WorldToObject3x4: BuiltIn.WorldToObjectKHR,
    HitKindKHR: BuiltIn.HitKindKHR,
    IncomingRayFlagsKHR: BuiltIn.IncomingRayFlagsKHR,
    RayGeometryIndexKHR: BuiltIn.RayGeometryIndexKHR,
    CullMaskKHR: BuiltIn.CullMaskKHR,
    HitTriangleVertexPositionsKHR: BuiltIn.HitTriangleVertexPositionsKHR,
  });
  group({ CurrentRayTimeNV: BuiltIn.CurrentRayTimeNV }, [Capability.RayTracingMotionBlurNV]);
  group(
    {
      HitMicroTriangleVertexPositionsNV: BuiltIn.HitMicroTriangleVertexPositionsNV,
      HitMicroTriangleVertexBarycentricsNV: BuiltIn.HitMicroTriangleVertexBarycentricsNV,
      HitKindFrontFacingMicroTriangleNV: BuiltIn.HitKindFrontFacingMicroTriangleNV,
      HitKindBackFacingMicroTriangleNV: BuiltIn.HitKindBackFacingMicroTriangleNV,
    },
    [Capability.RayTracingDisplacementMicromapNV],
  );
  group(
    {
      HitIsSphereNV: BuiltIn.HitIsSphereNV,
      HitSpherePositionNV: BuiltIn.HitSpherePositionNV,
      HitSphereRadiusNV: BuiltIn.HitSphereRadiusNV,
    },
    [Capability.RayTracingSpheresGeometryNV],
  );
  group(
    {
      HitIsLSSNV: BuiltIn.HitIsLSSNV,
      HitLSSPositionsNV: BuiltIn.HitLSSPositionsNV,
      HitLSSRadiiNV: BuiltIn.HitLSSRadiiNV,
    },
    [Capability.RayTracingLinearSweptSpheresGeometryNV],
  );
  group({ ClusterIDNV: BuiltIn.ClusterIDNV }, [
    Capability.RayTracingClusterAccelerationStructureNV,
  ]);
  return rows;
}

let cachedRows: Rows | undefined;

export function builtInRows(): Rows {
  return (cachedRows ??= createRows());
}
