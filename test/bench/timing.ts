/** Milliseconds. */
export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Words for whether a target holds. A miss also fails the run. */
export function verdict(holds, target) {
  if (!holds) process.exitCode = 1;
  return `(target: ${target}${holds ? '' : ', MISSED'})`;
}
