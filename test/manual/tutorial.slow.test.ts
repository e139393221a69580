// Follows docs/tutorial.md. It saves the page's files, runs its commands, presses its keys, and expects its output.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, until } from '@fairlock/testbed';
import { testFolder } from '@fairlock/testbed/vitest';
import { expect, onTestFinished, test } from 'vitest';
import { blocksOf } from './pages.js';

const withoutTokens = (text: string) => text.replace(/token \d+/g, 'token N');

/** One command in one of the reader's terminals. */
function terminal(folder: string, transcript: string) {
  const [command = '', ...lines] = transcript.split('\n');
  expect(command).toMatch(/^\$ node /);
  const child = spawn(process.execPath, command.split(' ').slice(2), { cwd: folder });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  const closed = once(child, 'close');
  const prints = async (text: string) => {
    await until(`${command} prints "${text}"`, () => output.includes(text) || child.exitCode !== null);
    expect(output).toContain(text);
  };
  return {
    waits: () => prints('Waiting'),
    holds: () => prints('Press Enter'),
    token: () => Number(/token (\d+)/.exec(output)?.[1]),
    pressEnter: () => child.stdin.write('\n'),
    signal: (signal: NodeJS.Signals) => child.kill(signal),
    async endsAsOnThePage() {
      await closed;
      // The page also shows what the reader types to the shell.
      const printed = lines.filter((line) => !/^(\^[CZ]|\$ fg)$/.test(line));
      expect(withoutTokens(output)).toBe(withoutTokens(printed.join('\n')));
    },
  };
}

test('the tutorial shares a lock, survives a crash, loses a deposit, and then fences the write', async () => {
  const folder = testFolder();
  symlinkSync(join(ROOT, 'examples/node_modules'), join(folder, 'node_modules'));
  const blocks = blocksOf('docs/tutorial.md').filter(({ language }) => language === 'js' || language === 'console');
  /** Reads on to the next command, saving the files on the way, and starts it. */
  const nextCommand = () => {
    while (blocks[0]?.language === 'js') {
      const { code } = blocks.shift()!;
      writeFileSync(join(folder, /^\/\/ (\S+)/.exec(code)![1]!), code);
    }
    return terminal(folder, blocks.shift()!.code);
  };

  for (const fate of ['finishes', 'crashes']) {
    const first = nextCommand();
    await first.holds();
    const second = nextCommand();
    await second.waits();
    if (fate === 'finishes') first.pressEnter();
    else first.signal('SIGINT');
    await first.endsAsOnThePage();
    await second.holds();
    second.pressEnter();
    await second.endsAsOnThePage();
    expect(second.token()).toBeGreaterThan(first.token());
  }

  for (const _ of ['without a fence', 'with a fence']) {
    const first = nextCommand();
    await first.holds();
    first.signal('SIGSTOP');
    const second = nextCommand();
    await second.holds();
    second.pressEnter();
    await second.endsAsOnThePage();
    first.signal('SIGCONT');
    first.pressEnter();
    await first.endsAsOnThePage();
  }
  expect(blocks).toEqual([]);
});
