import type { Does, Side } from '../api/types';

/** One colour of plastic: where the light catches it, its own colour, and its shade. */
interface Plastic {
  light: string;
  main: string;
  dark: string;
}

export const PLASTICS = {
  red: { light: '#ffb9a0', main: '#ff5f47', dark: '#d62c22' },
  blue: { light: '#c4e6ff', main: '#55a8ff', dark: '#236bdc' },
  steel: { light: '#ffffff', main: '#ccd6df', dark: '#7c8b9c' },
  iron: { light: '#a9b4c2', main: '#586373', dark: '#2c333f' },
  gold: { light: '#fff5b8', main: '#ffcb2e', dark: '#d18d0b' },
  ivory: { light: '#ffffff', main: '#fff8e8', dark: '#d9cdb2' },
  leather: { light: '#f5cd96', main: '#cd904e', dark: '#8f5728' },
  ginger: { light: '#ffc772', main: '#f58a1f', dark: '#b9520e' },
  skin: { light: '#ffe6cc', main: '#f5c294', dark: '#d6935f' },
  moss: { light: '#b5e07a', main: '#62a83c', dark: '#2f6b2a' },
  hide: { light: '#d3e6b4', main: '#93b583', dark: '#557a5c' },
  lime: { light: '#f0ffa8', main: '#b2dc3a', dark: '#69981c' },
  fur: { light: '#d59a6c', main: '#96552f', dark: '#5a2e1a' },
  pelt: { light: '#e6e8ea', main: '#a3a9b2', dark: '#666d7a' },
  violet: { light: '#f3d4ff', main: '#b969f2', dark: '#7231b8' },
} as const satisfies Record<string, Plastic>;

export type Material = keyof typeof PLASTICS;

/** Trays and bases are deeper than tunics, so that a figure stands out on his own tray. */
export const STANDS: Record<Side, Plastic & { socket: string }> = {
  red: { light: '#ff7a66', main: '#d42f27', dark: '#5e0f10', socket: '#7d1516' },
  blue: { light: '#72b4ff', main: '#2065d6', dark: '#0b2259', socket: '#12337a' },
};

export const INK = '#1d1a24';
export const IVORY = PLASTICS.ivory.main;
export const TIMBER = '#d9a05b';

/** The glossy paint of a material, as defined by `Defs.svelte`. */
export function gloss(material: Material): string {
  return `url(#art-${material})`;
}

/** The colours of a side's banners, in the order of its units. None is a side's own. */
const TINCTURES = [
  '#ffd21f',
  '#ffffff',
  '#ff9420',
  '#39e0d0',
  '#ff8ad8',
  '#9be22d',
  '#23272f',
  '#a463f2',
];

export function tinctureOf(rank: number): string {
  return TINCTURES[rank % TINCTURES.length] ?? IVORY;
}

export const DEED_COLOURS: Record<Does, string> = {
  harm: '#ff8a1f',
  heal: '#a6f57a',
  bless: '#c4e6ff',
  curse: '#b969f2',
  break: '#f5cd96',
  open: '#ffffff',
};
