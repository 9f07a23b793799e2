import { readCell, type referee } from '../../../rules/index.ts';

/** Every stage of a place's timer, in order, as plain words. */
export function stagesOf({ findTable }: referee.Atlas, { tables }: referee.Place): referee.Feature[] {
  return (findTable(tables.timer)?.rows ?? []).map(({ cells: [name = '', ...changes] }) => ({
    name,
    text: readCell(changes.join(' '))
      .map(({ text }) => text)
      .join(''),
  }));
}
