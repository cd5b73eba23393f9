import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", ".peers/"] },
  js.configs.recommended,
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["conformance/pages/**"], languageOptions: { globals: globals.browser } },
];
