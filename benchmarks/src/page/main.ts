import { writeFileSync } from 'node:fs';
import { currentPage, PAGE } from './page.js';

writeFileSync(PAGE, currentPage());
