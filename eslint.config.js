import js from "@eslint/js";

const TUPLE = "Give each name a statement of its own.";

export default [
  { ignores: ["target/", "crates/server/web/vendor/codemirror.js"] },
  js.configs.recommended,
  // TypeScript finds undefined names, and knows the globals of browsers and Node.
  { rules: { "no-undef": "off", eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // These rules keep the page's own code from growing dense.
  {
    files: ["crates/server/web/**/*.js"],
    ignores: ["crates/server/web/build/recipes.js"],
    rules: {
      curly: ["error", "multi-line"],
      "max-len": ["error", { code: 120 }],
      "max-lines-per-function": ["error", { max: 50 }],
      "no-multi-assign": "error",
      "no-nested-ternary": "error",
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-restricted-syntax": [
        "error",
        { selector: "AssignmentExpression[left.type=ArrayPattern][right.type=ArrayExpression]", message: TUPLE },
        { selector: "VariableDeclarator[id.type=ArrayPattern][init.type=ArrayExpression]", message: TUPLE },
      ],
    },
  },
];
