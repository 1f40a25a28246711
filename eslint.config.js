import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "dist/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, createModule: "readonly", createEngine: "readonly" } } },
  { files: ["**/*.jsx"], languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } }, rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^[A-Z]" }] } },
  { files: ["python/**"], languageOptions: { sourceType: "script" } },
  { files: ["tests/**", "bench/**", "src/frontends/web/lettering/**"], languageOptions: { globals: globals.node } },
];
