import type { Rule, RuleKind } from '../api/types';

/** An id's letter says whose rule it is. */
export function kindOf(rule: Rule): RuleKind {
  return rule.startsWith('A') ? 'author' : rule.startsWith('R') ? 'ruling' : 'house';
}

/** The rule that a badge was pressed for. */
export const lookup: { rule: Rule | null } = $state({ rule: null });
