// Lists what a built client uses that the oldest supported browsers lack, by MDN's data.
// Usage: node scripts/compatibility.mjs FOLDER
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import postcss from "postcss";

const require = createRequire(import.meta.url);
const { api, css, javascript } = require("@mdn/browser-compat-data");
const { ios, ...others } = require("../browsers.json");
const OLDEST = Object.entries({ ...others, safari_ios: ios });

/** What does no harm where it is missing, and why. */
const HARMLESS = {
  "it only adorns": [
    "accent-color",
    "anchor-name",
    ":selection",
    "scrollbar-color",
    "scrollbar-width",
    "text-wrap",
  ],
  "the name is a method of d3's": [".range"],
  "it is for one kind of device": ["cursor", "-webkit-tap-highlight-color"],
  "it is tested for before use": [
    "Notification",
    ".requestPermission",
    ".replaceSync",
    ".createPolicy",
    ".toZonedDateTime",
    "navigator.wakeLock",
  ],
};

const number = (version) => Number.parseFloat(`${version}`.replace("≤", ""));

/** The oldest browsers that lack a feature. A prefix is no lack, since the build adds those. */
function lacking(feature) {
  const has = (version) => (entry) =>
    !entry.flags && number(entry.version_added) <= version && !(number(entry.version_removed) <= version);
  const { support } = feature?.__compat ?? {};
  const short = support
    ? OLDEST.filter(([browser, version]) => ![support[browser]].flat().some(has(version)))
    : [];
  return short.map((pair) => pair.join(" "));
}

const members = (feature) => Object.entries(feature).filter(([name]) => name !== "__compat");
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));

/** Every feature of this name at any depth. */
function named(tree) {
  const found = new Map();
  const walk = (feature) => {
    for (const [name, member] of members(feature)) {
      const plain = name.replace(/_static$/, "");
      found.set(plain, [...(found.get(plain) ?? []), member]);
      walk(member);
    }
  };
  walk(tree);
  return found;
}

/** Each use is its spelling, and the features that it may be: it is sound if any of them is supported. */
function* styleUses(text) {
  const types = named({ types: css.types, properties: css.properties });
  const nodes = [];
  postcss.parse(text).walk((node) => void nodes.push(node));
  for (const node of nodes) {
    if (guarded(node)) continue;
    if (node.type === "atrule") {
      yield [`@${node.name}`, [css["at-rules"][node.name]]];
      for (const [name] of matches(node.params, /\(([a-z-]+)/g))
        yield [`@${node.name} (${name})`, [css["at-rules"][node.name]?.[name]]];
    } else if (node.type === "rule") {
      for (const [name] of matches(node.selector, /(?<!\\):([a-z][a-z-]*)/g))
        yield [`:${name}`, [css.selectors[name]]];
    } else if (node.type === "decl") {
      const property = css.properties[node.prop];
      yield [node.prop, [property]];
      for (const [word] of matches(node.value, /([a-z][a-z-]*)/g))
        yield [`${node.prop}: ${word}`, [property?.[word]]];
      for (const [unit] of matches(node.value, /\d([a-z]+)\b/g)) yield [unit, [css.types.length[unit]]];
      for (const [name] of matches(node.value, /([a-z][a-z\d-]*)\(/g))
        if (name !== "color-mix" || node.parent.next()?.name !== "supports")
          yield [`${name}()`, types.get(name) ?? []];
    }
  }
}

const guarded = (node) => Boolean(node.parent) && (node.name === "supports" || guarded(node.parent));

function* scriptUses(text) {
  const globals = { ...api, ...javascript.builtins };
  const methods = named(globals);
  // The scripts' own methods, and a polyfill's, may share a name with the platform's.
  const defined = new Set(matches(text, /[,;{}.](\w{4,})(?:[:=](?!=)|\([^()]*\)\{)/g).flat());
  for (const [name] of matches(text, /\.(\w{4,})\(/g))
    if (!defined.has(name)) yield [`.${name}`, methods.get(name) ?? []];
  for (const [name] of matches(text, /\bnew (\w{4,})/g)) yield [name, [globals[name]]];
  for (const [name] of matches(text, /(?<![\w.$])(\w{8,})\(/g)) yield [name, [api[name] ?? api.Window[name]]];
  for (const [owner, name] of matches(text, /\b([A-Z]\w{2,}|navigator|document|window|crypto)\.(\w+)/g)) {
    const feature = globals[owner[0].toUpperCase() + owner.slice(1)];
    yield [`${owner}.${name}`, [feature?.[`${name}_static`] ?? feature?.[name]]];
  }
  if (/\(\?<[=!]/.test(text)) yield ["(?<=)", [javascript.regular_expressions.lookbehind_assertion]];
  // A style that a script sets is not rewritten by the build.
  for (const [name] of matches(text, /\b(light-dark|color-mix)\(/g))
    yield [`${name}()`, [css.types.color[name]]];
  if (text.includes(":has(")) yield [":has", [css.selectors.has]];
}

const harmless = new Set(Object.values(HARMLESS).flat());
const excused = (spelling) => harmless.has(spelling) || harmless.has(spelling.match(/.[\w-]*/)[0]);
const folder = process.argv[2];
const read = (extension) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(extension))
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .join("\n");

const faults = new Set();
for (const [spelling, features] of [...styleUses(read(".css")), ...scriptUses(read(".js"))]) {
  const lacks = features.map(lacking);
  if (lacks.length && lacks.every(({ length }) => length) && !excused(spelling))
    faults.add(`${spelling} is missing from ${lacks[0].join(", ")}`);
}
for (const fault of faults) console.log(fault);
process.exitCode = faults.size ? 1 : 0;
