import { expect, test } from 'vitest';
import { withoutPunctuation } from './links';

test.each(['/battle/0a', '/battle/0a?replay', '/battle/0a#seat=b1', '/battle/0a#invite=c2'])(
  '%s survives the end of a sentence',
  (link) => {
    for (const end of ['', '.', ').', ']', ',', '!', '?', '%22', '%C2%BB.', '%E2%80%A6', '*', '_'])
      expect(withoutPunctuation(link + end)).toBe(link);
  },
);

test('other addresses are left as they are', () => {
  expect(withoutPunctuation('/replay#eJw-_')).toBe('/replay#eJw-_');
});
