import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '@fairlock/testbed';
import { expect, test } from 'vitest';
import { lineAt, PAGES, proseOf } from './pages.js';

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(page: string): Set<string> {
  const anchors = new Set<string>();
  for (const [, heading] of proseOf(page).matchAll(/^#+ +(.*)/gm)) {
    const words = heading!.replace(/\]\(.*?\)/g, '').toLowerCase();
    const slug = words.replace(/[^\p{L}\p{N} _-]/gu, '').replaceAll(' ', '-');
    let anchor = slug;
    for (let repeat = 1; anchors.has(anchor); repeat++) anchor = `${slug}-${repeat}`;
    anchors.add(anchor);
  }
  return anchors;
}

function relativeLinksOf(page: string) {
  const prose = proseOf(page);
  return Array.from(prose.matchAll(/\]\((?!\w+:)(([^\s)#]*)(?:#([^\s)]*))?)\)/g), (match) => ({
    place: `${page}:${lineAt(prose, match.index)}: ${match[1]}`,
    file: match[2] ? join(dirname(page), match[2]) : page,
    anchor: match[3],
  }));
}

test('every relative link leads to a file, and to a heading if it names one', () => {
  const links = PAGES.flatMap(relativeLinksOf);
  const faults = links.flatMap(({ place, file, anchor }) => {
    if (!existsSync(join(ROOT, file))) return `${place}: there is no such file`;
    const isHeadingMissing = anchor !== undefined && file.endsWith('.md') && !anchorsOf(file).has(anchor);
    return isHeadingMissing ? `${place}: there is no such heading` : [];
  });
  expect(links.length).toBeGreaterThan(PAGES.length);
  expect(faults).toEqual([]);
});

test('the README links to every page of the manual', () => {
  const linked = new Set(relativeLinksOf('README.md').map(({ file }) => file));
  expect(PAGES.filter((page) => page.startsWith('docs/') && !linked.has(page))).toEqual([]);
});
