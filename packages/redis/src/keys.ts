const SPECIAL = /[{}%]/;
const ESCAPES: Record<string, string> = { '{': '%7B', '}': '%7D', '%': '%25' };

/** One key for each lock. The name is the hash tag, so locks spread over a Cluster whatever the prefix. */
export function keyOf(prefix: string, name: string): string {
  const escaped = SPECIAL.test(name) ? name.replace(/[{}%]/g, (character) => ESCAPES[character] ?? character) : name;
  return `${prefix}{${escaped}}`;
}

export function nameOf(key: string): string {
  return key.slice(key.lastIndexOf('{') + 1, -1).replace(/%(7B|7D|25)/g, decodeURIComponent);
}

/** A SCAN pattern for the keys under `prefix`. It also matches those of a longer prefix that has braces. */
export function patternOf(prefix: string): string {
  return `${prefix.replace(/[*?[\]\\]/g, '\\$&')}{*}`;
}
