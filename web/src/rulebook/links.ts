import { addressOf } from '../address';
import type { Rule } from '../api/types';
import type { Source } from './source';

/** Where a rule is in the rulebook of a battle or of a ruleset. */
export function linkToRule(source: Source, rule: Rule): string {
  const book = 'battle' in source ? `/${source.battle}` : `?${new URLSearchParams(source)}`;
  return addressOf(`/rules${book}#${anchorOf(rule)}`);
}

export function anchorOf(rule: Rule): string {
  return rule.toLowerCase();
}

/** A paragraph cut into plain words and the ids of the rules that it cites. */
export function citations(paragraph: string): (string | { rule: Rule })[] {
  const parts = paragraph.split(/\b([ARH]\d{1,2})\b/);
  return parts.map((part, index) => (index % 2 ? { rule: part as Rule } : part));
}
