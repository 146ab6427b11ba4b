import { expect, test } from 'vitest';
import { readingsOf, unicodeOf } from './encodings';

const bytesOf = (text: string): Uint8Array => Uint8Array.from(text, (it) => it.charCodeAt(0));
const namesIn = (text: string): Record<string, string[]> =>
  Object.fromEntries(readingsOf(bytesOf(text)).map((it) => [it.encoding, it.names]));

test('Unicode is read by its mark, and nothing else is taken for it', () => {
  expect(unicodeOf(new TextEncoder().encode('\ufeffБес;8'))).toBe('Бес;8');
  expect(unicodeOf(bytesOf('\xff\xfe\x11\x04;\0'))).toBe('Б;');
  expect(unicodeOf(bytesOf('\xfe\xff\x04\x11\0;'))).toBe('Б;');
  expect(unicodeOf(bytesOf('W\xe4chter'))).toBe('');
  expect(unicodeOf(bytesOf('\x11\x04;\0'))).toBe('');
});

test('names are shown as each encoding reads them', () => {
  const names = namesIn('Name;Cost\r\n\xc1\xe5\xf1;8\r\nW\xe4chter;9');
  expect(names['windows-1251']).toEqual(['Бес', 'Wдchter']);
  expect(names['windows-1252']).toEqual(['Áåñ', 'Wächter']);
  expect(namesIn('\x11\x04;\0')).toEqual({ 'utf-16le': ['Б'] });
});

test('encodings that agree on the first names are told apart by a later one', () => {
  const names = namesIn(`${'W\xe4chter\n'.repeat(9)}Se\xf1or`);
  expect(names['windows-1252']).toEqual(['Wächter', 'Señor']);
  expect(names['windows-1250']).toEqual(['Wächter', 'Seńor']);
});

test('a workbook, or a damaged file with a mark, has no readings', () => {
  expect(namesIn('PK\x03\x04\x14\0\0\0\x08\0')).toEqual({});
  expect(namesIn('\xef\xbb\xbfW\xe4chter')).toEqual({});
});
