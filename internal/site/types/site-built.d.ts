// The module that the builder writes.

export const wasm: Wasm;
/** Each catalogue, by the tags in lower case that mean it. */
export const languages: Record<string, string | undefined>;
/** By language, and then by request. */
export const answers: Record<string, Record<string, object | undefined>>;
