// Reads the manual's pages for the tests that check them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@fairlock/testbed';

/** The paths of all pages, from the root of the repository. */
export const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'SECURITY.md',
  ...readdirSync(join(ROOT, 'docs')).map((file) => `docs/${file}`),
  ...readdirSync(join(ROOT, 'packages')).map((name) => `packages/${name}/README.md`),
].filter((page) => page.endsWith('.md') && existsSync(join(ROOT, page)));

export interface Block {
  readonly language: string;
  readonly code: string;
  /** The line of the page on which the code begins, counted from 1. */
  readonly line: number;
  /** The text of a comment `<!-- declare ... -->` directly above the block, or else the empty string. */
  readonly declarations: string;
}

const BLOCK = /(?:<!--\s*(declare\b(?:(?!-->)[\s\S])*)-->\s*)?^( *)```(\w*).*\n([\s\S]*?)^\2```$/dgm;

export const textOf = (page: string) => readFileSync(join(ROOT, page), 'utf8');

export const lineAt = (text: string, offset: number) => text.slice(0, offset).split('\n').length;

export function blocksOf(page: string): Block[] {
  const text = textOf(page);
  return Array.from(text.matchAll(BLOCK), (match) => ({
    language: match[3]!,
    code: match[4]!,
    line: lineAt(text, match.indices![4]![0]),
    declarations: match[1] ?? '',
  }));
}

/** The page with its code blocks blanked out. Every line keeps its number. */
export const proseOf = (page: string) => textOf(page).replace(BLOCK, (block) => block.replace(/.+/g, ''));
