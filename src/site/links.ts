import type { Format } from '../stores/format.ts';
import { type RollLine, rollFormat } from '../stores/roll-format.ts';
import { makeFragment } from '../stores/share-link.ts';
import { withBase } from './base.ts';

/** A whole URL that opens `address` carrying `data`. */
export async function shareUrl<Data>(address: string, format: Format<Data>, data: Data): Promise<string> {
  return location.origin + withBase(address) + (await makeFragment(format, data));
}

export function rollUrl(lines: RollLine[]): Promise<string> {
  return shareUrl('/roll/', rollFormat, lines);
}
