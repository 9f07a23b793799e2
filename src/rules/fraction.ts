/** An exact ratio in lowest terms, with a positive denominator. */
export interface Fraction {
  numerator: bigint;
  denominator: bigint;
}

export function fraction(numerator: bigint | number, denominator: bigint | number): Fraction {
  const top = BigInt(numerator);
  const bottom = BigInt(denominator);
  let [divisor, rest] = [bottom, top < 0n ? -top : top];
  while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
  return { numerator: top / divisor, denominator: bottom / divisor };
}

/** `7/12`, or `105` for a whole number. */
export function formatFraction({ numerator, denominator }: Fraction): string {
  return denominator === 1n ? `${numerator}` : `${numerator}/${denominator}`;
}

/** Rounds half away from zero, without passing through floating point. */
export function formatDecimal({ numerator, denominator }: Fraction, places: number): string {
  const size = numerator < 0n ? -numerator : numerator;
  const rounded = (size * 10n ** BigInt(places) * 2n + denominator) / (denominator * 2n);
  const digits = `${rounded}`.padStart(places + 1, '0');
  const text = places > 0 ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits;
  return numerator < 0n && rounded > 0n ? `−${text}` : text;
}

/** `45%` or `58.3%`. Only the impossible reads 0% and only the certain 100%. */
export function formatPercent({ numerator, denominator }: Fraction): string {
  const text = formatDecimal({ numerator: numerator * 100n, denominator }, 1);
  if (text === '0.0' && numerator > 0n) return '<0.1%';
  if (text === '100.0' && numerator < denominator) return '>99.9%';
  return `${text.replace(/\.0$/, '')}%`;
}

/** The value as a float, for drawing. Works when both parts are too large for one. */
export function approximate({ numerator, denominator }: Fraction): number {
  return Number((numerator << 64n) / denominator) / 2 ** 64;
}
