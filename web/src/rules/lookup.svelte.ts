import type { Rule, RuleKind } from '../api/types';

/** An id's letter says whose rule it is. */
export function kindOf(rule: Rule): RuleKind {
  return rule.startsWith('A') ? 'author' : rule.startsWith('R') ? 'ruling' : 'house';
}

interface Lookup {
  /** The rule that a badge was pressed for. */
  rule: Rule | null;
  /** Set by a page that is about another ruleset of the shelf than the one in use. */
  ruleset: string | null;
}

export const lookup: Lookup = $state({ rule: null, ruleset: null });
