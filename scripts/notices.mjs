// Prints the licences of all the code that a release holds. For the program, it reads the JSON
// messages of its `cargo build`, which say where the web client was bundled. `notices.mjs site`
// is for target/site.

import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;

const read = (...path) =>
  readFileSync(join(...path), 'utf8')
    .replaceAll('\r\n', '\n')
    .trim();

function run(line) {
  const [program, ...words] = line.split(' ');
  return execFileSync(program, words, { encoding: 'utf8', maxBuffer: Infinity }).trim();
}

/** What is linked in: no build tool, macro or test library. */
function crates(root, target) {
  const tree = run(
    `cargo tree --locked -p ${root} --target ${target} -e normal,no-proc-macro --prefix none`,
  );
  const linked = new Set(tree.split(/\r?\n/).map((line) => line.split(' ', 2).join(' ')));
  const all = run(`cargo metadata --locked --format-version 1 --filter-platform ${target}`);
  return JSON.parse(all)
    .packages.filter((it) => it.source && linked.has(`${it.name} v${it.version}`))
    .map(({ name, version, license, authors, repository, manifest_path }) => {
      const folder = dirname(manifest_path);
      const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
      const texts = files.map((file) => read(folder, file));
      return { name, version, license, authors, repository, texts };
    });
}

function webPackage(web, name, text) {
  const manifest = JSON.parse(read(web, 'node_modules', name, 'package.json'));
  const { version, license, author, repository } = manifest;
  return {
    name,
    version,
    license,
    authors: author ? [author.name ?? author] : [],
    repository: repository?.url ?? repository,
    texts: text ? [text] : [],
  };
}

/** What Vite found in a bundle. */
function bundled(web, bundle) {
  const found = JSON.parse(read(bundle, 'licenses.json'));
  return found.map(({ name, text }) => webPackage(web, name, text));
}

function ofProgram() {
  const lines = readFileSync(0, 'utf8').trim().split('\n');
  const messages = lines.map((line) => JSON.parse(line));
  const { out_dir } = messages.find((it) => it.out_dir && it.package_id.includes('brick-client'));
  const web = join(out_dir, 'web');
  const linked = crates('brick-conquest', run('rustc --print host-tuple'));
  return [...linked, ...bundled(web, join(web, 'dist'))];
}

function ofSite() {
  // The service worker is bundled apart, and each part of Workbox signs it.
  const signed = read('target/site/sw.js').matchAll(/\bworkbox:([a-z-]+):\d/g);
  const workbox = [...new Set([...signed].map(([, part]) => `workbox-${part}`))];
  return [
    ...crates('brick-wasm', 'wasm32-unknown-unknown'),
    ...bundled('web', 'target/site'),
    ...workbox.map((name) => webPackage('web', name, read('web/node_modules', name, 'LICENSE'))),
  ];
}

/** For a package that names its licence and ships no copy. Rust comes with these two. */
function standardText({ name, license }) {
  const id = ['Apache-2.0', 'MIT'].find((it) => license?.split(/ OR |\//).includes(it));
  if (!id) throw new Error(`${name} has no licence file, and its licence is ${license}.`);
  return read(run('rustc --print sysroot'), 'share/doc/rust/licenses', `${id}.txt`);
}

const isSite = process.argv[2] === 'site';
const packages = isSite ? ofSite() : ofProgram();
const usersOfText = new Map();

console.log(`Brick Conquest holds the packages below, unchanged; each one's source is at its address.
It also holds Rust's standard library, whose notices are in THIRD-PARTY-RUST.html.
${isSite ? '' : 'SQLite, which it holds too, is in the public domain.\n'}`);
for (const it of packages) {
  const title = `${it.name} ${it.version}`;
  console.log([title, it.license, it.repository, ...it.authors].filter(Boolean).join('\n  '));
  for (const text of it.texts.length > 0 ? it.texts : [standardText(it)]) {
    usersOfText.set(text, [...(usersOfText.get(text) ?? []), title]);
  }
}
for (const [text, users] of usersOfText) {
  console.log(`\n${'='.repeat(80)}\n${users.join('\n')}\n${'-'.repeat(80)}\n${text}`);
}
