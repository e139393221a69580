import { createRequire } from 'node:module';
import { type Command, CommanderError, Option, program } from 'commander';
import { EXIT, Failure, statusOf } from './exit.js';
import { type RunOptions, run } from './run.js';
import { complain, parseDuration, parseExitStatus, parseTimeLimit, parseWhole } from './text.js';

function onStore(name: string, description: string): Command {
  const store =
    'sqlite:PATH, redis://, rediss://, postgres://, etcd:// or etcds://; by default a SQLite file in ~/.local/state';
  return program
    .command(name)
    .description(description)
    .addOption(new Option('--store <url>', store).env('FAIRLOCK_STORE'))
    .option('--prefix <text>', "the driver's prefix")
    .addOption(
      new Option('--direct-url <url>', 'for PostgreSQL behind a pooler, an address past it').env('FAIRLOCK_DIRECT_URL'),
    )
    .option('--recovery <duration>', "on Redis and PostgreSQL, the driver's recoveryMs (default: 3s)", parseTimeLimit)
    .option('--no-recovery', 'turn that off');
}

const duration = (flags: string, description: string): Option =>
  new Option(flags, description).argParser(parseDuration);

/** The options that a scheduled command cannot have. */
const NOT_ONCE = ['timeout', 'wait', 'shared', 'permits'];

program
  .name('fairlock')
  .description('A fair lock for commands, across processes and machines.')
  .version(createRequire(import.meta.url)('../package.json').version)
  .configureOutput({ outputError: complain })
  .exitOverride();

onStore('run', 'run a command under a lock')
  .usage('[options] <name> -- <command...>')
  .argument('<name>')
  .argument('[command...]')
  .addOption(duration('-w, --timeout <duration>', 'give up after waiting this long').conflicts('wait'))
  .option('-n, --no-wait', 'give up at once if the lock is busy')
  .option(
    '-E, --conflict-exit-code <status>',
    `exit with this on giving up (default: ${EXIT.busy}) or skipping (default: 0)`,
    parseExitStatus,
  )
  .addOption(new Option('-s, --shared', 'hold it as a reader').conflicts('permits'))
  .option('--permits <count>', 'let this many commands hold it at once', parseWhole)
  .addOption(
    new Option('--cron <pattern>', 'run it once for each firing of this schedule').conflicts(['oncePer', ...NOT_ONCE]),
  )
  .option('--time-zone <zone>', 'the time zone of --cron, such as Europe/London or UTC')
  .addOption(duration('--once-per <duration>', 'skip if anybody ran it within this period').conflicts(NOT_ONCE))
  .option('--aligned', "count --once-per's periods by the clock in UTC")
  .option('--no-aligned', "count --once-per's period from the last run")
  .option('--retry', "run it again if this period's run has failed")
  .option('--max-hold <duration>', 'stop the command if it runs for longer than this', parseTimeLimit)
  .option('--label <text>', 'what others see as the holder (default: host, pid and program)')
  .addOption(duration('--lease <duration>', 'how long the lock outlives a silent holder (default: 30s)'))
  .option(
    '--takeover <duration>',
    'on Redis and PostgreSQL, how long it outlives a disconnected holder',
    parseTimeLimit,
  )
  .addOption(
    duration(
      '--kill-after <duration>',
      'on a loss, the time from SIGTERM to SIGKILL (default: 2s, or less with a short lease or takeover)',
    ),
  )
  .addHelpText(
    'after',
    `\nThe exit status is the command's, or ${EXIT.busy} busy, ${EXIT.lost} lock lost, ${EXIT.storeDown} store down, ${EXIT.periodFailed} this period's run failed, ${EXIT.usage} usage.`,
  )
  .action(async (name: string, command: string[], options: RunOptions) => {
    // Otherwise an option that is meant for the command could be taken for one of ours.
    if (!command[0] || process.argv.indexOf('--') !== process.argv.length - command.length - 1) {
      throw new Failure(EXIT.usage, 'write the name, then --, then the command: fairlock run NAME -- COMMAND...');
    }
    process.exitCode = await run(name, command, options);
  });

onStore('status', 'show holders and queues')
  .argument('[name]', 'a name, in which * stands for any text')
  .option('--json', 'print one line of JSON')
  .option('--watch', 'print it again every second')
  .action(async (name, options) => (await import('./status.js')).status(name, options));

onStore('release', "evict a lock's holder, whose work may still be running")
  .argument('<name>')
  .requiredOption('--force', 'confirm that')
  .option('--token <number>', 'only the holder that has this token', parseWhole)
  .action(async (name, options) => (await import('./status.js')).release(name, options));

// Node prints a warning with a listener of its own. Advice about speed is for a person, and cron would mail it after every run.
const printers = process.listeners('warning');
process.removeAllListeners('warning').on('warning', (warning: Error & { code?: string }) => {
  if (warning.code !== 'FAIRLOCK_NO_PUSH') for (const print of printers) print(warning);
  else if (process.stderr.isTTY) complain(warning.message.replaceAll('directUrl', '--direct-url'));
});

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = error instanceof CommanderError ? error.exitCode && EXIT.usage : statusOf(error);
  if (process.exitCode === undefined) throw error;
  if (!(error instanceof CommanderError)) complain((error as Error).message);
}
