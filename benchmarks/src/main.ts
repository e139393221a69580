import { mkdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError, Option, program } from 'commander';
import { barChart, httpChart } from './charts.js';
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

const SUITES = ['loops', 'http', 'growth', 'flight', 'diagnostics', 'reentry', 'keeper', 'release'];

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
  .addOption(new Option('--suite <names...>', 'what to run').choices(SUITES).default(SUITES))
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
  .opts<Omit<Plan, 'rounds'> & { rounds?: number; suite: string[]; out: string }>();

const plan: Plan = { ...options, rounds: Math.ceil(options.rounds ?? (options.quick ? 1 : 3)) };
const machine = { cpu: cpus()[0]?.model, cores: cpus().length, node: process.version, rounds: plan.rounds };
const write = (file: string, text: string): void => writeFileSync(join(options.out, file), text);
let rows = 0;

function report(suite: string, tables: object): void {
  write(`${suite}.json`, `${JSON.stringify({ machine, ...tables }, null, 1)}\n`);
  for (const [title, table] of Object.entries(tables) as [string, object[]][]) {
    rows += table.length;
    if (table.length === 0) continue;
    console.log(`\n${title}`);
    console.table(JSON.parse(JSON.stringify(table)));
  }
}

mkdirSync(options.out, { recursive: true });
if (options.suite.includes('loops')) {
  const results = await runLoops(plan);
  const busy = results.loops.filter(({ workload }) => /^hot (1x100|4x25)$/.test(workload));
  report('loops', results);
  write('rates.svg', await barChart(results.loops, 'rate', 'Holds a second'));
  write('hot.svg', await barChart(busy, 'rate', 'Holds a second, with 100 callers on one lock'));
  write('waits.svg', await barChart(busy, 'worstMs', 'The worst wait, in milliseconds'));
}
if (options.suite.includes('http')) {
  const results = await runHttp(plan);
  report('http', results);
  write('http.svg', await httpChart(results.http));
}
if (options.suite.includes('growth')) report('growth', await runGrowth(plan));
if (options.suite.includes('flight')) report('flight', await runFlight(plan));
if (options.suite.includes('diagnostics')) report('diagnostics', await runDiagnostics(plan));
if (options.suite.includes('reentry')) report('reentry', await runReentry(plan));
if (options.suite.includes('keeper')) report('keeper', await runKeeper(plan));
if (options.suite.includes('release')) report('release', await runRelease(plan));
if (rows === 0) program.error('Nothing matches those filters.');
console.log(`\nJSON and charts are in ${options.out}`);
