// Finds the library from the user's folder, since the adapter itself lies in a temporary one.

let library = { name: "", from: "" };

/** @type {import("node:module").InitializeHook} */
export function initialize(data) {
  library = data;
}

/** @type {import("node:module").ResolveHook} */
export async function resolve(specifier, context, next) {
  if (specifier.split("/")[0] !== library.name) return next(specifier, context);
  const there = { ...context, parentURL: library.from };
  try {
    return await next(specifier, there);
  } catch (error) {
    // A release with no table of exports has its modules under their file names.
    return Promise.resolve(next(`${specifier}.js`, there)).catch(() => Promise.reject(error));
  }
}
