import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { currentPage, PAGE } from '../src/page/page.js';

test('the published tables are those of the published results, or else run `npm run bench:page`', () => {
  expect(readFileSync(PAGE, 'utf8')).toBe(currentPage());
});
