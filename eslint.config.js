import js from "@eslint/js";

export default [
  { ignores: ["target/", "crates/server/web/vendor/codemirror.js"] },
  js.configs.recommended,
  // TypeScript finds undefined names, and knows the globals of browsers and Node.
  { rules: { "no-undef": "off", eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
];
