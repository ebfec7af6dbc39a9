import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import old from "./old-browsers.js";

export default [
  { ignores: ["**/third_party"] },
  {
    files: ["**/*.js"],
    rules: { ...js.configs.recommended.rules, "eqeqeq": "error", "prefer-const": "error", "max-len": ["error", 130] },
  },
  {
    files: ["internal/web/page/**/*.js", "internal/site/**/*.js"],
    plugins: { old },
    // 2021 is the newest syntax that Chrome 86 reads in full.
    languageOptions: { globals: globals.browser, ecmaVersion: 2021 },
    rules: {
      "old/scripts": "error",
      // Users' text stays text.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
      "no-restricted-syntax": ["error", "Property[key.name='dangerouslySetInnerHTML']"],
    },
  },
  {
    files: ["internal/web/page/**/*.js"],
    ignores: ["**/transport.js"],
    rules: { "no-restricted-globals": ["error", "fetch", "XMLHttpRequest"] },
  },
  {
    files: ["internal/site/static/*.js"],
    languageOptions: { globals: { Go: "readonly", build: "readonly", built: "readonly" } },
  },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css, old },
    rules: { "old/styles": "error" },
  },
];
