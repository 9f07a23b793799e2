import { Refusal } from '../character/outcome.ts';
import { rollDice } from '../dice/roll.ts';
import { rollTable, type TableResult } from '../tables/roll.ts';
import type { Table } from '../tables/table.ts';
import { type Band, findMonster, nameWithCount } from './atlas.ts';
import type { Move, Scene } from './scene.ts';
import { LIMITS, type Line, type Panel } from './screen.ts';

export function tableFor({ atlas }: Scene, id: string): Table {
  const table = atlas.findTable(id);
  if (!table) throw new Refusal('That table is gone.');
  return table;
}

/** Tells a table's result and all that followed from it. `lead` is the die that led to the table. */
export function tellResult(scene: Scene, label: string, result: TableResult, lead: Line['dice'] = []): void {
  const { table, row, dice, cells, followUps } = result;
  const entry = table.rows[row]?.entry;
  const [first = '', ...rest] = cells.filter(Boolean);
  const meeting = meetingIn(scene, result);
  scene.tell({
    label,
    result: meeting?.name ?? first,
    detail: rest.join(' ') || undefined,
    dice: lead.length > 0 ? lead : dice,
    address: entry && `/${entry}/`,
    meeting: meeting?.band,
  });
  for (const next of followUps) tellResult(scene, next.table.name, next);
}

function meetingIn({ atlas, random }: Scene, result: TableResult): { band: Band; name: string } | undefined {
  const { id, entry = '' } = result.table.rows[result.row] ?? {};
  const monster = findMonster(atlas, entry.replace('monsters/', ''));
  if (!monster) return undefined;
  const [cell = ''] = result.cells;
  // An encounter's row opens with the number met, unless it is one. A row in a list of monsters only names its own.
  const isListed = id === monster.stats.id;
  const count = isListed ? rollDice(monster.appearing, random).total : Number(/^(\d+) × /.exec(cell)?.[1] ?? 1);
  return { band: { monster: monster.stats.id, count }, name: isListed ? nameWithCount(cell, count) : cell };
}

export function rollPinned({ id, name }: Table): Move {
  return {
    label: `Roll ${name}`,
    panel: 'tables',
    run: (scene) => tellResult(scene, name, rollTable(tableFor(scene, id), scene.random, scene.atlas.findTable)),
  };
}

/** Keeps what was rolled or picked on the open table. */
export function keepResult(result: TableResult): Move {
  const { name } = result.table;
  return { label: `Roll ${name}`, panel: 'tables', run: (scene) => tellResult(scene, name, result) };
}

/** Rolls a table beneath what a panel already shows, as a reaction is rolled for an encounter. */
export function rollBeneath(panel: Panel, table: Table): Move {
  const roll = rollPinned(table);
  return {
    ...roll,
    panel,
    run(scene) {
      roll.run(scene);
      const earlier = scene.screen.reports[panel]?.lines.filter(({ label }) => label !== table.name) ?? [];
      scene.screen.reports[panel] = { lines: [...earlier, ...scene.report.lines] };
      scene.report.lines = [];
    },
  };
}

export function setPinned({ id, name }: Pick<Table, 'id' | 'name'>, pinned: boolean): Move {
  return {
    label: `${pinned ? 'Pin' : 'Unpin'} ${name}`,
    panel: 'tables',
    run({ screen }) {
      if (screen.pins.includes(id) === pinned) return;
      screen.pins = pinned ? [...screen.pins, id] : screen.pins.filter((pin) => pin !== id);
      if (screen.pins.length > LIMITS.pins) throw new Refusal(`${LIMITS.pins} tables are pinned. Unpin one first.`);
    },
  };
}
