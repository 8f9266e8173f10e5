import js from "@eslint/js";
import globals from "globals";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe"];

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, chrome: "readonly" } },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
    },
  },
  {
    ignores: ["tests/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: "Page text must stay text." })),
      ],
    },
  },
  {
    files: ["extension/**"],
    ignores: ["extension/background/server.js"],
    rules: {
      "no-restricted-globals": [
        "error",
        { name: "fetch", message: "Only background/server.js calls the server." },
      ],
    },
  },
];
