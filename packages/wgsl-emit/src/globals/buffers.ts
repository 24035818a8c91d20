/** Uniform and storage buffers. Push constants become a uniform buffer. */
import { innermostElement, isRowMajor, type Type } from "@x/intermediate";
import { lacking, needLimit, type Context } from "../context.js";
import { reference, type Place } from "../memory/place.js";
import { storedType, type Storing } from "../memory/stored.js";
import { identifier } from "../syntax/expression.js";
import { bind, descriptorOf, emulate, type Resource } from "./bindings.js";
import { writes } from "./descriptors.js";

/** A vertex shader can only read, and all stages must agree. */
function storageKind(context: Context, resource: Resource): "storage" | "read-only-storage" {
  const descriptor = descriptorOf(context, resource);
  const onlyReads = descriptor.isReadOnly || descriptor.stages.has("vertex");
  return onlyReads && !writes(descriptor) ? "read-only-storage" : "storage";
}

export function bindBuffer(
  context: Context,
  resource: Resource,
  type: Type,
  storing: Storing,
  emulation?: "push-constants" | "texel-buffer",
): Place {
  const stored = storedType(context, type, storing);
  const kind = storing.isUniform ? "uniform" : storageKind(context, resource);
  const binding = bind(context, resource, "", () => {
    const limit = storing.isUniform ? "maxUniformBufferBindingSize" : "maxStorageBufferBindingSize";
    needLimit(context, limit, stored.size, resource.variable.at);
    return {
      kind,
      type: stored.text,
      layout: { buffer: { type: kind, minBindingSize: stored.size } },
    };
  });
  if (emulation) emulate(binding, emulation);
  return reference(identifier(binding.wgslName), type, stored);
}

export function bufferPlace(context: Context, resource: Resource): Place {
  if (resource.indexes.length > 0) return declareBuffer(context, resource);
  const place = context.places.get(resource.variable) ?? declareBuffer(context, resource);
  context.places.set(resource.variable, place);
  return place;
}

function declareBuffer(context: Context, resource: Resource): Place {
  const { variable } = resource;
  const { storage, layout } = variable.qualifier;
  if (layout.shaderRecord) lacking(context, "ray tracing");
  if (layout.descriptorHeap) lacking(context, "descriptor heaps");
  const isUniform = storage === "uniform";
  const storing = {
    packing: layout.packing ?? (isUniform && !layout.pushConstant ? "std140" : "std430"),
    isUniform,
    rowMajor: isRowMajor(variable.qualifier, false),
    isTight: false,
    atomics: context.usage.atomics.get(variable) ?? [],
  };
  return bindBuffer(
    context,
    resource,
    innermostElement(variable.type),
    storing,
    layout.pushConstant ? "push-constants" : undefined,
  );
}
