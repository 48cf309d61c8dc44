// Menus and row buttons that a stylesheet reveals on hover have neither a role nor a listener.

interface HoverRule {
  trigger: string;
  revealed: string;
  /** A framework has hundreds of such rules, and a missing class rules one out sooner than a query does. */
  classes: string[];
}

const bySheet = new WeakMap<CSSStyleSheet, { count: number; rules: HoverRule[] }>();

function reveals({ display, visibility, opacity }: CSSStyleDeclaration): boolean {
  return (display !== "" && display !== "none") || visibility === "visible" || Number(opacity) > 0.5;
}

function hoverRulesIn(rules: CSSRuleList): HoverRule[] {
  return [...rules].flatMap((rule) => {
    if (!(rule instanceof CSSStyleRule)) return rule instanceof CSSGroupingRule ? hoverRulesIn(rule.cssRules) : [];
    const { selectorText } = rule;
    if (!selectorText.includes(":hover") || !reveals(rule.style)) return [];
    return selectorText.split(/,(?![^(]*\))/).flatMap((selector) => {
      const [, trigger, rest] = /^([^(]+?):hover(\s[^:]+)$/.exec(selector) ?? [];
      if (!trigger || !rest) return [];
      const revealed = trigger + rest;
      return [{ trigger, revealed, classes: /[\\[]/.test(revealed) ? [] : (revealed.match(/(?<=\.)[\w-]+/g) ?? []) }];
    });
  });
}

function hoverRulesOf(sheet: CSSStyleSheet): HoverRule[] {
  try {
    const count = sheet.cssRules.length;
    if (bySheet.get(sheet)?.count !== count) bySheet.set(sheet, { count, rules: hoverRulesIn(sheet.cssRules) });
    return bySheet.get(sheet)?.rules ?? [];
  } catch {
    // A stylesheet of another origin cannot be read.
    return [];
  }
}

function triggersOf({ trigger, revealed }: HoverRule): Element[] {
  try {
    return [...document.querySelectorAll(revealed)]
      .filter((element) => !element.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
      .filter((element) => element.textContent.trim() || element.matches("a, button, :has(a, button)"))
      .flatMap((element) => element.parentElement?.closest(trigger) ?? []);
  } catch {
    // Without its `:hover`, a selector may be none.
    return [];
  }
}

/** The elements over which the mouse would reveal something that is hidden now. */
export function hoverTriggers(): Set<Element> {
  const rules = new Map([...document.styleSheets].flatMap(hoverRulesOf).map((rule) => [rule.revealed, rule]));
  const classes = new Set([...rules.values()].flatMap((rule) => rule.classes));
  const used = new Set([...classes].filter((name) => document.getElementsByClassName(name).item(0)));
  return new Set(
    [...rules.values()].filter((rule) => rule.classes.every((name) => used.has(name))).flatMap(triggersOf),
  );
}
