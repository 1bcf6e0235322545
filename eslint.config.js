import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-lines-per-function": ["error", 60],
    },
  },
  { files: ["tests/**", "benchmarks/**", "scripts/**"], languageOptions: { globals: globals.node } },
  // These use what the build defines, and tsc checks those names against web/site/site.d.ts.
  { files: ["web/site/**"], rules: { "no-undef": "off" } },
];
