import { AtRule, list, type Plugin, type Rule } from "postcss";

const MIX = /color-mix\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)/g;

/** The first colour if it has a share above half, and otherwise the second. */
function chief(_: string, inside: string): string {
  const [, first, second] = list.comma(inside).map(list.space);
  return Number.parseFloat(first[1]) > 50 ? first[0] : second[0];
}

/** Chrome 110 and iOS 16.1 lack color-mix(), and no build can work out a mix of variables: they get its chief colour. */
export function mixFallbacks(): Plugin {
  return {
    postcssPlugin: "lazaretto-mixes",
    Once(root) {
      const mixing = new Set<Rule>();
      root.walkDecls(
        ({ value, parent }) => void (value.includes("color-mix(") && mixing.add(parent as Rule)),
      );
      for (const rule of mixing) {
        const plain = rule.clone().replaceValues(MIX, chief);
        const params = "not (color: color-mix(in srgb, red, red))";
        rule.after(new AtRule({ name: "supports", params }).append(plain));
      }
    },
  };
}
