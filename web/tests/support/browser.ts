import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** Without these, Chromium calls home at every start. */
const QUIET_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** This list replaces Playwright's own, so it repeats what matters of that. */
const UNWANTED_FEATURES = [
  // Each window would load two hidden pages for its address bar, at over a second of CPU.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // These use the network.
  'AimEnabled',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  // These get in the way of a driven browser.
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'PaintHolding',
];

function findChromium(): string {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = NAMES.flatMap((name) => folders.map((dir) => join(dir, name))).find(existsSync);
  if (!found) throw new Error('Chromium is not on PATH: install it, or set CHROMIUM to its path.');
  return found;
}

/** Starts the machine's own Chromium, headless. The caller closes it. Its WebGL is drawn in software, and slowly. */
export function launchBrowser({ webGl = false } = {}): Promise<Browser> {
  const args = [...QUIET_FLAGS, `--disable-features=${UNWANTED_FEATURES.join()}`];
  args.push(webGl ? '--enable-unsafe-swiftshader' : '--disable-webgl2');
  return chromium.launch({ executablePath: findChromium(), args });
}
