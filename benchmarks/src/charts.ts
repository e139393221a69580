import { Error as ERRORS_ONLY, logger, parse, View } from 'vega';
import { compile, type TopLevelSpec } from 'vega-lite';
import { labelOf } from './contenders/contenders.js';
import type { HttpRow } from './http/suite.js';
import type { LoopRow } from './loops/suite.js';

function toSvg(spec: TopLevelSpec): Promise<string> {
  const config = { axis: { labelLimit: 300 }, legend: { labelLimit: 300 } };
  // Vega-Lite would warn that it takes the bars and their labels for the same data. They are.
  const compiled = compile({ background: 'white', config, ...spec }, { logger: logger(ERRORS_ONLY) });
  return new View(parse(compiled.spec), { renderer: 'none' }).toSVG();
}

/** A bar for each contender, in a panel for each workload. */
function barChart(rows: LoopRow[], field: 'rate' | 'worstMs', title: string): Promise<string> {
  const values = rows.map((row) => ({ ...row, label: labelOf(row), isOurs: row.name.startsWith('fairlock') }));
  return toSvg({
    title,
    data: { values },
    facet: {
      field: 'workload',
      sort: [...new Set(rows.map(({ workload }) => workload))],
      title: null,
      header: { labelFontSize: 13 },
    },
    columns: 2,
    resolve: { scale: { x: 'independent', y: 'independent' } },
    spec: {
      width: 260,
      height: { step: 16 },
      encoding: {
        y: { field: 'label', type: 'nominal', sort: null, title: null },
        x: { field, type: 'quantitative', axis: null },
      },
      layer: [
        {
          mark: 'bar',
          encoding: { color: { condition: { test: 'datum.isOurs', value: '#1f6feb' }, value: '#adb5bd' } },
        },
        { mark: { type: 'text', align: 'left', dx: 3, fontSize: 10 }, encoding: { text: { field, format: ',' } } },
      ],
      view: { stroke: null },
    },
  });
}

function httpChart(rows: HttpRow[]): Promise<string> {
  return toSvg({
    title: 'HTTP requests a second through one lock',
    data: { values: rows },
    width: 300,
    mark: { type: 'line', point: true },
    encoding: {
      column: { field: 'processes', title: 'server processes' },
      x: { field: 'connections', type: 'ordinal', axis: { labelAngle: 0 } },
      y: { field: 'qps', type: 'quantitative', title: 'requests a second' },
      color: { field: 'name', type: 'nominal', title: null },
    },
  });
}

/** The charts of a suite's tables, by the names of their files. */
export async function chartsOf({
  loops,
  http,
}: {
  loops?: LoopRow[];
  http?: HttpRow[];
}): Promise<Record<string, string>> {
  if (http) return { 'http.svg': await httpChart(http) };
  if (!loops) return {};
  const busy = loops.filter(({ workload }) => /^hot (1x100|4x25)$/.test(workload));
  return {
    'rates.svg': await barChart(loops, 'rate', 'Holds a second'),
    'hot.svg': await barChart(busy, 'rate', 'Holds a second, with 100 callers on one lock'),
    'waits.svg': await barChart(busy, 'worstMs', 'The worst wait, in milliseconds'),
  };
}
