import js from "@eslint/js";
import globals from "globals";

// Scripts that are older than this check. One that is rewritten leaves the list.
const UNCHECKED = [
  "templates/print/calculator.js",
  "tests/browser/service-worker-0.1.0.js",
  "tests/pdf/sheets/recalculate.js",
  "web/dom.js",
  "web/numbers.js",
  "web/pdf-fill.js",
  "web/pdf/{binding,file,filling,fitting,syntax,widgets}.js",
  "web/root.js",
];

export default [
  { ignores: [".venv/", "dist/", "site/", ".site.*/", ...UNCHECKED] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-eval": "error", "no-new-func": "error", "prefer-const": "error" } },
  {
    files: ["d6srd/system/*.js"], // PDF viewers run these
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  { files: ["web/**", "content/*/js/*.js", "templates/serve/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["templates/offline/*.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];
