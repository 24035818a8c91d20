import { defineError } from "@x/diagnostics";

export const templateMismatch = /* @__PURE__ */ defineError(
  "template-mismatch",
  (name: string) => `these arguments do not fit the parameters of the template '${name}'`,
);
export const badTemplate = /* @__PURE__ */ defineError(
  "bad-template",
  () => "a template must declare one function, structure, alias or variable",
);
export const badInstantiation = /* @__PURE__ */ defineError(
  "bad-instantiation",
  () =>
    "'template' without angle brackets must name an instance of a structure or a function, with no body",
);
