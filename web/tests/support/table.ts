import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { toScreen } from '../../src/table/lens';
import { paceTaps } from './taps';

export type Point = [number, number];

export const LAPTOP = { viewport: { width: 1440, height: 860 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** A visitor's page, and everything that went wrong on it. */
export interface Visit {
  page: Page;
  /** Console errors, uncaught exceptions, and requests to any other host. */
  faults: string[];
}

export interface VisitOptions extends BrowserContextOptions {
  /** Runs in each page before its own scripts. */
  beforeScripts?: () => void;
  /** Whether the table is in three dimensions, as if that had been chosen on an earlier visit. */
  solid?: boolean;
}

/** Opens the first page. Motion is reduced unless asked for, which makes battles quick. */
export async function visit(
  browser: Browser,
  url: string,
  { beforeScripts, solid, ...options }: VisitOptions = {},
): Promise<Visit> {
  const context = await browser.newContext({
    ...LAPTOP,
    locale: 'en-GB',
    reducedMotion: 'reduce',
    ...options,
  });
  await paceTaps(context);
  if (solid) await context.addInitScript(() => (localStorage['brick-conquest:view:1'] ??= 'solid'));
  if (beforeScripts) await context.addInitScript(beforeScripts);
  const page = await context.newPage();
  page.setDefaultTimeout(15_000);
  const faults: string[] = [];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('request', (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
  });
  await page.goto(url);
  return { page, faults };
}

/** Waits until the battle waits for the player. */
export async function idle(page: Page): Promise<void> {
  // Playwright's own waiting backs off to half a second between looks.
  await page.waitForFunction(() => !!document.querySelector('main[aria-busy="false"]'), null, {
    polling: 10,
  });
}

/** Where a point of the table, in inches, is on screen. On the solid table it may be so high up. */
export async function pixelOf(page: Page, point: Point, height = 0): Promise<Point> {
  const { lens, left, top } = await page.locator('#table').evaluate((table: HTMLElement) => {
    const { left, top } = table.getBoundingClientRect();
    return { lens: table.dataset.lens, left, top };
  });
  if (lens) {
    const [x, y] = toScreen(JSON.parse(lens), point, height);
    return [left + x, top + y];
  }
  return page
    .locator('#table svg')
    .first()
    .evaluate((svg: SVGSVGElement, [east, north]): Point => {
      const { x, y } = new DOMPoint(east, -north).matrixTransform(svg.getScreenCTM() ?? undefined);
      return [x, y];
    }, point);
}

export async function clickTable(page: Page, point: Point): Promise<void> {
  await page.mouse.click(...(await pixelOf(page, point)));
}

export async function dragOnTable(page: Page, from: Point, to: Point): Promise<void> {
  await page.mouse.move(...(await pixelOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, to)), { steps: 8 });
  await page.mouse.up();
}

/** Where the drawn things that match a selector stand, such as `[data-tray][data-side=red]`. */
export function positionsOf(page: Page, selector: string): Promise<Point[]> {
  return page.locator(`#table .live > ${selector} > g`).evaluateAll((groups: SVGGElement[]) =>
    groups.map((group): Point => {
      const { e, f } = group.transform.baseVal.getItem(0).matrix;
      return [e, -f];
    }),
  );
}

/** Waits until deployment is over and this page is to give an order. */
export async function untilMyTurn(page: Page): Promise<void> {
  await page.locator('.round b').waitFor();
  await page.locator('.prompt.mine').waitFor();
}

/** Where the marks of a kind are, such as `leash`, and how wide. */
export function marksOf(page: Page, kind: string): Promise<{ at: Point; width: number }[]> {
  return page.locator(`#table [data-kind=${kind}]`).evaluateAll((all: SVGPathElement[]) =>
    all.map((mark) => {
      const { x, y, width, height } = mark.getBBox();
      const [east, north, wide] = [x + width / 2, -y - height / 2, width].map(
        (it) => +it.toFixed(1),
      );
      return { at: [east, north] as Point, width: wide };
    }),
  );
}

/** Slides fingers across the screen, each from one pixel to another. */
export async function slide(page: Page, ...fingers: [Point, Point][]): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  for (let step = 0; step <= 6; step++) {
    const touchPoints = fingers.map(([from, to], id) => ({
      id,
      x: from[0] + ((to[0] - from[0]) * step) / 6,
      y: from[1] + ((to[1] - from[1]) * step) / 6,
    }));
    await devtools.send('Input.dispatchTouchEvent', {
      type: step ? 'touchMove' : 'touchStart',
      touchPoints,
    });
  }
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
