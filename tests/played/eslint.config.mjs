// Paths are from the top of the repository, where `.ci/run` starts ESLint.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    // These are joined into one script and share their top-level names, which tsc checks.
    files: ["assets/web/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  { files: ["tests/played/**", "benches/**"], languageOptions: { globals: globals.node } },
  // Some of their functions run in the page.
  { files: ["tests/played/browser*", "tests/played/browser/*", "tests/played/engines*", "benches/**"], languageOptions: { globals: globals.browser } },
];
