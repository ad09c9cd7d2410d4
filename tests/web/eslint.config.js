import js from "@eslint/js";
import globals from "globals";

// Users' text must never become markup.
const MARKUP = "/^(innerHTML|outerHTML|insertAdjacentHTML|srcdoc|setHTMLUnsafe)$/";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      "no-eval": "error",
      "no-restricted-syntax": ["error", `MemberExpression[property.name=${MARKUP}]`],
    },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
