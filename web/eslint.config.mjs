// Run from the repository's root, as `npm run lint` does, to reach the scripts and the tests.

import js from "@eslint/js";
import globals from "globals";

const built = { TEXTS: "readonly", RELEASE: "readonly", OFFLINE: "readonly" };

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  {
    // The tests and the measuring tools send functions to the page.
    files: ["web/page/*.js", "web/tools/measure*.mjs", "tests/web/**/*.mjs"],
    languageOptions: { globals: { ...globals.browser, ...built } },
  },
  { files: ["web/workers/*.js"], languageOptions: { globals: { ...globals.worker, ...built } } },
];
