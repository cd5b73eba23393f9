// Finds the library from the user's folder, since the adapter itself lies in a temporary one.

let library = { name: "", from: "" };

/** @type {import("node:module").InitializeHook} */
export function initialize(data) {
  library = data;
}

/** @type {import("node:module").ResolveHook} */
export function resolve(specifier, context, next) {
  const isLibrary = specifier.split("/")[0] === library.name;
  return next(specifier, isLibrary ? { ...context, parentURL: library.from } : context);
}
