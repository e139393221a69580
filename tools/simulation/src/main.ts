import * as realCore from '@fairlock/core';
import { InvalidArgumentError, Option, program } from 'commander';
import { loadMutant, loadWithSmallLimits, RULES } from './mutants.js';
import { simulate } from './simulate.js';

function whole(text: string): number {
  if (/^\d[\d,_]*$/.test(text)) return Number(text.replace(/[,_]/g, ''));
  throw new InvalidArgumentError('It must be a whole number.');
}

const { from, seeds, trace, without, smallLimits } = program
  .name('npm run simulate --')
  .option('--seeds <count>', 'how many seeds to run', whole, 1_000)
  .option('--from <seed>', 'the first seed', whole, 1)
  .option('--trace', 'print every event')
  .addOption(new Option('--without <rule>', 'take a safety rule out of core or the store').choices(RULES))
  .addOption(new Option('--small-limits', 'make a few callers count as a flood').conflicts('without'))
  .parse()
  .opts<{ from: number; seeds: number; trace?: boolean; without?: string; smallLimits?: boolean }>();

// Stacks take a tenth of the time, and only a replay needs them. Without them a failure still has its message.
if (!trace) Error.stackTraceLimit = 0;

const core = without ? loadMutant(without) : smallLimits ? loadWithSmallLimits() : realCore;
const total = { seeds: 0, failed: 0, holds: 0, faults: 0, excused: {} as Record<string, number> };
for (let seed = from; seed < from + seeds; seed++) {
  const lines = trace ? [] : undefined;
  const { violation, holds, faults, excuses } = await simulate(core, seed, lines);
  if (lines) console.log(lines.join('\n'));
  if (violation && ++total.failed <= 5) console.log(`seed ${seed} fails ${violation.checker}: ${violation.message}`);
  total.holds += holds;
  total.faults += faults;
  for (const excuse of excuses) total.excused[excuse] = (total.excused[excuse] ?? 0) + 1;
  if (++total.seeds % 10_000 === 0) console.error(`${total.seeds} seeds, ${total.failed} failed`);
}
console.log(total);
if (total.failed > 0) console.log('Replay one with --from SEED --seeds 1 --trace');
process.exitCode = total.failed > 0 ? 1 : 0;
