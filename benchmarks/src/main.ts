import { mkdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError, Option, program } from 'commander';
import { runAllocation } from './allocation/suite.js';
import { chartsOf } from './charts.js';
import { runDiagnostics } from './diagnostics/suite.js';
import { runFlight } from './flight/suite.js';
import { runGrowth } from './growth/suite.js';
import { runHttp } from './http/suite.js';
import { runKeeper } from './keeper/suite.js';
import { runLoops } from './loops/suite.js';
import { runReentry } from './reentry/suite.js';
import { runRelease } from './release/suite.js';
import type { Plan } from './shared/plan.js';
import { STORES } from './shared/stores.js';

const SUITES = {
  loops: runLoops,
  http: runHttp,
  growth: runGrowth,
  flight: runFlight,
  diagnostics: runDiagnostics,
  reentry: runReentry,
  keeper: runKeeper,
  allocation: runAllocation,
  release: runRelease,
};
const NAMES = Object.keys(SUITES);

function positive(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number above 0.');
}

function pattern(text: string): RegExp {
  try {
    return new RegExp(text, 'i');
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

const options = program
  .name('npm run bench --')
  .addOption(new Option('--suite <names...>', 'what to run').choices(NAMES).default(NAMES))
  .addOption(new Option('--store <names...>', 'only these stores').choices(STORES).default(STORES))
  .addOption(
    new Option('--workload <regexp>', 'only these workloads or growth measures').argParser(pattern).default(/./, 'all'),
  )
  .addOption(new Option('--contender <regexp>', 'only these contenders').argParser(pattern).default(/./, 'all'))
  .option('--quick', 'one short round, too short to compare figures')
  .option('--rounds <count>', 'rounds of each measurement (default: 3)', positive)
  .option('--seconds <count>', 'the measured time of each run', positive)
  .option(
    '--warm-up <seconds>',
    'the time before that, in the loops, diagnostics, reentry, keeper and release suites (default: 1.5, or 6 for several processes)',
    positive,
  )
  .option('--redis <url>', 'use this Redis instead of a throwaway one')
  .option('--postgres <url>', 'use this PostgreSQL instead of a throwaway one')
  .option('--etcd <host:port>', 'use this etcd instead of a throwaway one')
  .option('--folder <path>', 'make the SQLite files under this folder')
  .option('--out <folder>', 'where the JSON and the charts go', 'benchmarks/out')
  .parse()
  .opts<Omit<Plan, 'rounds'> & { rounds?: number; suite: (keyof typeof SUITES)[]; out: string }>();

const plan: Plan = { ...options, rounds: Math.ceil(options.rounds ?? (options.quick ? 1 : 3)) };
const machine = { cpu: cpus()[0]?.model, cores: cpus().length, node: process.version, rounds: plan.rounds };
const write = (file: string, text: string): void => writeFileSync(join(options.out, file), text);
let rows = 0;

mkdirSync(options.out, { recursive: true });
for (const suite of options.suite) {
  const tables: Record<string, object[]> = {};
  // The file is written after each measurement, so a run that is stopped keeps what it has.
  for await (const measured of SUITES[suite](plan)) {
    for (const [title, added] of Object.entries(measured)) tables[title] = [...(tables[title] ?? []), ...added];
    write(`${suite}.json`, `${JSON.stringify({ machine, ...tables }, null, 1)}\n`);
  }
  for (const [file, chart] of Object.entries(await chartsOf(tables))) write(file, chart);
  for (const [title, table] of Object.entries(tables).filter(([, { length }]) => length > 0)) {
    rows += table.length;
    console.log(`\n${title}`);
    console.table(JSON.parse(JSON.stringify(table)));
  }
}
if (rows === 0) program.error('Nothing matches those filters.');
console.log(`\nJSON and charts are in ${options.out}`);
