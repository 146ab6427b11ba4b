// A browser translates a page by putting <font> elements in place of its text nodes. Svelte goes on
// writing to those nodes, and finds its place by them. So each stays in the page, empty, beside its
// translation, and takes over again when it changes or goes. The browser then translates it anew.

interface Translation {
  font: Element;
  /** The nodes that it stands for, with their words. */
  originals: Map<Text, string>;
}

const translations = new WeakMap<Node, Translation>();

const isFont = (node: Node | null): node is Element => node?.nodeName === 'FONT';

/** Drops a translation. `written` are the nodes that have new words already. */
function withdraw(node: Node, written: Set<Node>): void {
  const translation = translations.get(node);
  if (!translation) return;
  translation.font.remove();
  translations.delete(translation.font);
  for (const [text, words] of translation.originals) {
    translations.delete(text);
    if (!written.has(text)) text.data = words;
  }
}

function keepBeside(font: Element, text: Text): void {
  const translation = translations.get(font) ?? { font, originals: new Map<Text, string>() };
  translation.originals.set(text, text.data);
  translations.set(font, translation).set(text, translation);
  text.data = '';
  font.before(text);
}

function follow(records: MutationRecord[]): void {
  const written = new Set(
    records.filter((it) => it.type === 'characterData').map((it) => it.target),
  );
  const removed = records.flatMap((it) => [...it.removedNodes]);
  for (const node of [...written, ...removed]) withdraw(node, written);

  const arrivals = records.filter((it) => [...it.addedNodes].some(isFont));
  if (arrivals.length === 0) return;
  const fresh = new Set(arrivals.flatMap((it) => [...it.addedNodes]));
  for (const { target, removedNodes, addedNodes, previousSibling, nextSibling } of records) {
    const texts = [...removedNodes].filter((it) => it instanceof Text && !it.parentNode) as Text[];
    if (texts.length === 0) continue;
    // The translation came with the removal, or just before it, or just after.
    const later = arrivals.find((it) => it.target === target && it.nextSibling === nextSibling);
    const font = [...addedNodes, previousSibling, nextSibling, ...(later?.addedNodes ?? [])]
      .filter(isFont)
      .find((it) => fresh.has(it) && it.parentNode === target);
    if (font) for (const text of texts) keepBeside(font, text);
  }
}

export function keepTranslationsLive(root: Element): void {
  const observer = new MutationObserver((records) => {
    follow(records);
    // Its own changes are no news.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}
