/** `+2`, `+0` or `−1`. */
export function formatModifier(modifier: number): string {
  return modifier < 0 ? `−${-modifier}` : `+${modifier}`;
}

/** `1 heart`, `2 hearts`. */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}
