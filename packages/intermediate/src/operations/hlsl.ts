/** The operations that only HLSL has. */
export const HLSL_OPERATIONS = {} as const;
