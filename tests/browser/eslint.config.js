import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["studio/page/vendor/"] },
  js.configs.recommended,
  { files: ["play/*.js", "studio/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/browser/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
