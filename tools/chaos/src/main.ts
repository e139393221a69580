import { InvalidArgumentError, Option, program } from 'commander';
import { killsAtDefaultLease, type Plan, type Report, runChaos } from './chaos.js';
import { FORGETFUL, STORES, type StoreName } from './stores.js';

function positive(text: string): number {
  if (/^[1-9][\d,_]*$/.test(text)) return Number(text.replace(/[,_]/g, ''));
  throw new InvalidArgumentError('It must be a whole number above 0.');
}

const options = program
  .name('npm run chaos --')
  .addOption(new Option('--store <names...>', 'only these stores').choices(STORES).default(STORES))
  .option('--holds <count>', 'at least this many holds on each store (default: 100,000, or 1 if it forgets)', positive)
  .option(
    '--faults <count>',
    'this many faults on each store (default: 100, or each kind twice if it forgets)',
    positive,
  )
  .option('--lease-ms <ms>', 'this lease instead of a short one; most faults last for two leases', positive)
  .option('--only <kinds...>', 'only these kinds of fault, such as SIGSTOP')
  .option('--kills <count>', 'afterwards, each kind of SIGKILL this often at the default lease of 30 s', positive, 2)
  .option('--no-kills', 'leave those out, as --only and --lease-ms also do')
  .option('--no-shared', 'only the plain lock, without the read-write lock, the semaphore and the wallet')
  .option('--no-fencing', 'nothing checks tokens, so updates are lost')
  .option('--no-recovery', 'the drivers have recoveryMs: false, so a store that forgets gives two holders')
  .option('--json', 'print each report as a line of JSON')
  .parse()
  .opts<
    Omit<Plan, 'holds' | 'faults'> & {
      holds?: number;
      faults?: number;
      store: StoreName[];
      kills: number | false;
      json?: true;
    }
  >();

function print(title: string, report: Report): void {
  const { holds, locks, faults, losses, violations } = report;
  if (options.json) console.log(JSON.stringify({ title, ...report }));
  else {
    console.log(`\n${title}: ${holds} holds`);
    console.table(locks);
    console.table({ ...faults, ...losses });
    console.log('violations', violations);
  }
  if (Object.values(violations).some((count) => count !== 0)) process.exitCode = 1;
}

for (const store of options.store) {
  const forgets = FORGETFUL.some((each) => each === store);
  const plan = { ...(forgets ? { holds: 1, faults: { ofEachKind: 2 } } : { holds: 100_000, faults: 100 }), ...options };
  print(store, await runChaos(store, plan, console.error));
  if (forgets || !plan.kills || plan.only || plan.leaseMs) continue;
  print(`${store} at the default lease`, await runChaos(store, killsAtDefaultLease(plan.kills), console.error));
}
