// Makes the page's generated files: the libraries with their licences, and the cookbook's scripts.
// With --check, fails if one is out of date.

import { readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

/** @param {string} entry */
function bundled(entry) {
  const built = buildSync({ entryPoints: [entry], bundle: true, minify: true, format: "esm", write: false, metafile: true });
  const packages = new Set(Object.keys(built.metafile.inputs).flatMap((path) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []));
  /** @type {Map<string, string[]>} */
  const byLicence = new Map();
  for (const name of [...packages].sort()) {
    const licence = readFileSync(`node_modules/${name}/LICENSE`, "utf8").trim();
    byLicence.set(licence, [...(byLicence.get(licence) ?? []), name]);
  }
  const notices = [...byLicence].map(([licence, names]) => `-- ${names.join(", ")}\n${licence}`).join("\n\n");
  return `/*! Made by \`npm run bundle\`.\n\n${notices}\n*/\n${built.outputFiles[0].text}`;
}

const recipes = readFileSync("docs/cookbook.md", "utf8").split(/^## /m).flatMap((recipe) => {
  const title = recipe.slice(0, recipe.indexOf("\n"));
  const scripts = [...recipe.matchAll(/^set (\w+) .*?lua <<\n([^]*?)^\*\*$/gm)];
  const before = [...recipe.slice(0, scripts[0]?.index).matchAll(/^> (?!@area new)(.*)$/gm)].map(([, line]) => `--   ${line}\n`);
  const needs = before.length > 0 ? `-- It expects what these commands make:\n${before.join("")}` : "";
  // One that takes several scripts is not a start for a single field.
  return scripts.length === 1 ? [{ title, kind: scripts[0][1], source: `-- ${title}, from the cookbook.\n${needs}\n${scripts[0][2]}` }] : [];
});

const made = {
  "crates/server/web/vendor/codemirror.js": bundled("scripts/codemirror.mjs"),
  "crates/server/web/build/recipes.js": `// Made from docs/cookbook.md by \`npm run bundle\`.\n\nexport const RECIPES = ${JSON.stringify(recipes, null, 2)};\n`,
};
for (const [path, content] of Object.entries(made)) {
  if (!process.argv.includes("--check")) writeFileSync(path, content);
  else if (readFileSync(path, "utf8") !== content) throw new Error(`${path} is out of date. Run: npm run bundle`);
}
