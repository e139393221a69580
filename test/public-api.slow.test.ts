import { join } from 'node:path';
import { ROOT } from '@fairlock/testbed';
import { generateDtsBundle } from 'dts-bundle-generator';
import { expect, test } from 'vitest';

test.each(['core', 'redis', 'etcd', 'sqlite', 'postgres', 'conformance'])(
  'the API of %s is as in its checked-in snapshot',
  async (name) => {
    const folder = join(ROOT, 'packages', name);
    const [declarations] = generateDtsBundle(
      [{ filePath: join(folder, 'dist/index.d.ts'), output: { noBanner: true, exportReferencedTypes: false } }],
      { preferredConfigPath: join(folder, 'tsconfig.json') },
    );
    await expect(declarations).toMatchFileSnapshot(join(folder, 'api.txt'));
  },
);
