import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "dist/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, createModule: "readonly", createEngine: "readonly" } } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
