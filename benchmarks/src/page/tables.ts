// The tables of docs/benchmarks.md, made from the JSON of the suites.
import { markdownTable } from 'markdown-table';

// biome-ignore lint/suspicious/noExplicitAny: each suite's JSON has rows of its own shape.
type Row = Record<string, any>;
/** Gives the rows of one table in one suite's JSON. */
export type Results = (suite: string, table?: string) => Row[];

const STORES: Record<string, string> = { redis: 'Redis', postgres: 'PostgreSQL', etcd: 'etcd', sqlite: 'SQLite' };
const digits = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 }).format;
const withMargin = (ratio: number, margin: number): string => `${digits(ratio)}±${margin.toFixed(2)}`;

function table(head: string[], lines: string[][]): string {
  return markdownTable([head, ...lines], { alignDelimiters: false });
}

/** A column for each store, and a line for each title. Several rows with one title and store share a cell. */
function byStore(corner: string, rows: Row[], title: (row: Row) => string, cell: (row: Row) => string): string {
  const stores = Object.keys(STORES).filter((store) => rows.some((row) => row.store === store));
  const lines = [...new Set(rows.map(title))].map((line) => [
    line,
    ...stores.map((store) =>
      rows
        .filter((row) => row.store === store && title(row) === line)
        .map(cell)
        .join(' / '),
    ),
  ]);
  return table([corner, ...stores.map((store) => STORES[store] as string)], lines);
}

/** Turns each row into several, one for each figure that it has. */
function figuresOf(rows: Row[], titles: Record<string, string>): Row[] {
  return Object.entries(titles).flatMap(([key, title]) =>
    rows.filter((row) => row[key] !== undefined).map((row) => ({ ...row, title, value: row[key] })),
  );
}

const titleOf = ({ title }: Row): string => title;
const workloadOf = ({ workload }: Row): string => workload;
const figureOf = ({ value }: Row): string => digits(value);
const isCrash = ({ measure }: Row): boolean => /kill/i.test(measure);

function rates(results: Results, name: string): string {
  const rows = results('loops', 'comparisons').filter((row) => row.name === name && row.workload !== 'open loop');
  return byStore('Workload', rows, workloadOf, ({ rate, ratio }) => `${digits(rate)} (${digits(ratio)})`);
}

function waits(results: Results): string {
  const rows = results('loops', 'comparisons').filter(({ workload }) => /^hot (1x100|4x25)$/.test(workload));
  const lines = rows.flatMap((row) => {
    const { workload, store, name, worstWaitRatio } = row;
    const { worstMs } = results('loops').find(
      (each) => each.workload === workload && each.store === store && each.name === name,
    ) as Row;
    const ours = { store, title: `${workload}, ${name}`, value: worstMs };
    return name === 'fairlock'
      ? [{ store, title: `${workload}, best polling peer`, value: worstMs / worstWaitRatio }, ours]
      : [ours];
  });
  return byStore('Worst wait, ms', lines, titleOf, figureOf);
}

function load(results: Results): string {
  const rows = results('growth', 'load');
  const largest = (work: string): Row[] => rows.filter((row) => row.work === work && row.size > 10_000);
  const lines = [
    ...figuresOf(largest('flood'), {
      timeRatio: 'A flood: its time over that of 100 calls at a time',
      peakRssMb: 'A flood: peak memory, MB',
      longestStallMs: 'A flood: longest stall, ms',
    }),
    ...figuresOf(rows, { cpuRatio: 'CPU for a hold with 10,000 waiters over 1,000: semaphore / readers and writers' }),
  ];
  return byStore('Load', lines, titleOf, figureOf);
}

export const TABLES: Record<string, (results: Results) => string> = {
  machine: (results) => {
    const { cores, cpu, node } = results('loops', 'machine') as Row;
    return `The machine is a virtual one with ${cores} cores (${cpu}), on Node ${node.slice(1)}.`;
  },
  strict: (results) => rates(results, 'fairlock'),
  turns: (results) => rates(results, 'fairlock, turns'),
  limit: (results) => {
    const rows = results('loops', 'comparisons').filter(({ name }) => name === 'fairlock');
    return byStore('', figuresOf(rows, { ofAsyncMutex: 'Share of async-mutex' }), titleOf, figureOf);
  },
  waits,
  http: (results) => {
    const rows = results('http').filter(({ processes, name }) => processes === 2 && name.endsWith('(redis)'));
    const loads = [...new Set(rows.map(({ connections }) => connections))];
    const cells = (name: string): string[] =>
      rows.filter((row) => row.name === name).map(({ qps, failures }) => `${digits(qps)} (${digits(failures)})`);
    const lines = [...new Set(rows.map(({ name }) => name))].map((name) => [name, ...cells(name)]);
    return table(['Connections', ...loads.map(digits)], lines);
  },
  flight: (results) => {
    const titles = { computations: 'Computations', medianMs: 'Median, ms', worstMs: 'Worst, ms' };
    return byStore('A flight', figuresOf(results('flight'), titles), titleOf, figureOf);
  },
  release: (results) => byStore('Workload', results('release'), workloadOf, (row) => withMargin(row.ratio, row.margin)),
  allocation: (results) => {
    const titles = { bytes: 'Bytes allocated for a hold', ratio: 'Over the release' };
    const rows = results('allocation').filter(({ store }) => store in STORES);
    return byStore('', figuresOf(rows, titles), titleOf, figureOf);
  },
  diagnostics: (results) => {
    const rows = results('diagnostics').filter(({ name }) => name === 'fairlock');
    const cells = rows.map((row) => withMargin(row.ratioToNone, row.marginToNone));
    return table(rows.map(workloadOf), [cells]);
  },
  reentry: (results) => {
    const lines = results('reentry').map((row) => [row.call, digits(row.microseconds)]);
    return table(['Call', 'µs'], lines);
  },
  keeper: (results) => {
    const rows = figuresOf(results('keeper'), {
      megabytes: 'Memory, MB',
      megabytesInBlock: 'During a block',
      megabytesAfterBlock: 'After it',
      ratio: 'Rate over that without it',
    });
    return byStore('', rows, titleOf, (row) =>
      row.value === row.ratio ? withMargin(row.ratio, row.margin) : figureOf(row),
    );
  },
  core: (results) => {
    const lines = results('growth').flatMap((row) => (row.store ? [] : [[row.measure, figureOf(row)]]));
    return table(['Core alone', ''], lines);
  },
  growth: (results) => {
    const rows = results('growth').filter((row) => row.store && !isCrash(row));
    return byStore('Measure', rows, ({ measure }) => measure, figureOf);
  },
  load,
  scale: (results) => {
    const rows = figuresOf(results('growth', 'scale'), {
      stallMs: 'longest stall, ms',
      bytesPerLockerSecond: 'bytes a second for each',
      victimMs: 'ms until one fails',
      cpuUsPerCall: 'µs of CPU for each',
      lost: 'lost',
    });
    return byStore('Usual size / ten times that', rows, ({ work, title }) => `${work}: ${title}`, figureOf);
  },
  crashes: (results) => byStore('Delay', results('growth').filter(isCrash), ({ measure }) => measure, figureOf),
};
