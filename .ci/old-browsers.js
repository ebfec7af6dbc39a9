// ESLint rules that refuse what the oldest supported browsers lack, by MDN's compatibility data.
// eslint-plugin-compat sees no methods of instances, and no CSS.

import { createRequire } from "node:module";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const oldest = { chrome: 86, safari_ios: 16.4 };

/** Returns the oldest browsers that lack a feature. One that the data doesn't know is let through. */
function lacking(feature, prefix) {
  if (!feature?.__compat) return [];
  return Object.keys(oldest).filter((browser) => ![feature.__compat.support[browser]].flat().some((support) => {
    const isPlain = support.prefix === prefix && !support.flags && !support.alternative_name;
    const added = parseFloat(String(support.version_added).replace("≤", ""));
    const removed = parseFloat(support.version_removed) <= oldest[browser];
    return isPlain && added <= oldest[browser] && !removed;
  }));
}

function report(context, node, name, browsers) {
  if (browsers.length === 0) return;
  const versions = browsers.map((browser) => `${browser} ${oldest[browser]}`);
  context.report({ node, message: `${name} is missing from ${versions.join(" and ")}.` });
}

const globalFeature = (name) => javascript.builtins[name] ?? api[name] ?? api.Window[name];

const builtins = ["Array", "String", "Object", "Map", "Set", "Promise", "RegExp", "Date", "Number"];
const elementOrEvent = /^HTML\w*Element$|^(Mouse|Pointer|Keyboard|Input|UI)?Event$/;
const otherInterfaces = [
  "Element", "Node", "Document", "Blob", "Response", "Headers", "URL", "URLSearchParams", "AbortSignal", "Selection", "Storage",
];

// An instance's type is not known here. A member is refused if it is too new in all of these that have one of its name.
const commonTypes = [
  ...builtins.map((name) => javascript.builtins[name]),
  ...Object.keys(api).filter((name) => elementOrEvent.test(name)).map((name) => api[name]),
  ...otherInterfaces.map((name) => api[name]),
];

function memberLacking(name) {
  const verdicts = commonTypes.filter((type) => Object.hasOwn(type, name)).map((type) => lacking(type[name]));
  return verdicts.every((browsers) => browsers.length > 0) ? verdicts[0] ?? [] : [];
}

const scripts = {
  create(context) {
    const globals = new Set();
    return {
      Program(program) {
        const scope = context.sourceCode.getScope(program);
        for (const { identifier } of [...scope.through, ...scope.variables.flatMap(({ references }) => references)]) {
          globals.add(identifier);
          report(context, identifier, identifier.name, lacking(globalFeature(identifier.name)));
        }
      },
      "MemberExpression[computed=false]"(node) {
        const { object, property: { name } } = node;
        if (!globals.has(object)) {
          // Properties are mostly the page's own, so only calls are judged.
          const isForeignCall = node.parent.callee === node && object.type !== "ThisExpression";
          if (isForeignCall) report(context, node, `${name}()`, memberLacking(name));
          return;
        }
        const instanceOf = api[object.name[0].toUpperCase() + object.name.slice(1)];
        const owner = instanceOf ?? globalFeature(object.name);
        report(context, node, `${object.name}.${name}`, lacking(owner?.[`${name}_static`] ?? owner?.[name]));
      },
      "Literal[regex]"(node) {
        const looksBehind = /\(\?<[=!]/.test(node.regex.pattern);
        if (looksBehind) report(context, node, "Lookbehind", lacking(javascript.regular_expressions.lookbehind_assertion));
      },
    };
  },
};

function unitFeature(unit) {
  const viewport = { d: "dynamic", l: "large", s: "small" }[/^([dls])v(h|w|i|b|min|max)$/.exec(unit)?.[1]];
  if (viewport) return css.types.length[`viewport_percentage_units_${viewport}`];
  return css.types.length[unit.startsWith("cq") ? "container_query_length_units" : unit];
}

// A phone has no use for these, so it doesn't miss them.
const mouseOnly = ["cursor", "resize"];

const styles = {
  create(context) {
    // What stands inside @supports is for the browsers that have it.
    let guards = 0;
    let property;
    const check = (node, name, feature, prefix) => guards === 0 && report(context, node, name, lacking(feature, prefix));
    const selector = (node) => check(node, `:${node.name}`, css.selectors[node.name]);
    return {
      "Atrule[name=supports]": () => guards++,
      "Atrule[name=supports]:exit": () => guards--,
      "Atrule": (node) => check(node, `@${node.name}`, css["at-rules"][node.name]),
      "Declaration"(node) {
        const [, prefix, name] = /^(-webkit-)?(.*)$/.exec(node.property);
        property = mouseOnly.includes(name) ? undefined : css.properties[name];
        check(node, node.property, property, prefix);
      },
      "Declaration > Value > Identifier": (node) => check(node, node.name, property?.[node.name]),
      "Dimension": (node) => check(node, node.unit, unitFeature(node.unit)),
      "Function": (node) => check(node, `${node.name}()`, css.types[node.name] ?? css.types.color[node.name]),
      "PseudoClassSelector": selector,
      "PseudoElementSelector": selector,
      "Rule Rule": (node) => check(node, "Nesting", css.selectors.nesting),
      "FeatureRange": (node) => check(node, "A range in @media", css["at-rules"].media.range_syntax),
    };
  },
};

export default { rules: { scripts, styles } };
