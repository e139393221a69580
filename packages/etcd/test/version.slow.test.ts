import { describe } from 'vitest';
import { testVersion } from './version-cases.js';

describe('the etcd that the suite prefers', () => testVersion());
describe('etcd 3.4', () => testVersion('3.4'));
