import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { reachableFrom, referee, type Table } from '../../rules/index.ts';
import { savedScreen } from '../../stores/screen.ts';
import { Checkbox } from '../kit/fields.tsx';
import { openDialog } from '../overlays/dialog.tsx';
import { TableRoller } from '../table/TableRoller.tsx';
import { act, attempt, type Desk, type World } from './desk.ts';
import { Finder } from './Finder.tsx';
import { Panel } from './Panel.tsx';
import { Report } from './Report.tsx';

export function TablesPanel({ screen, world }: Desk): JSX.Element {
  const pinned = screen.pins.flatMap((id) => world.findTable(id) ?? []);
  const choose = (): void => openDialog('Pin tables', () => <PinPicker world={world} />, 'screen-dialog drawer');
  const open = (table: Table): void =>
    openDialog(
      table.name,
      () => (
        <TableRoller
          table={table}
          others={reachableFrom(table, world.findTable).slice(1)}
          onResult={(result) => act(referee.keepResult(result), { isLogged: true })}
        />
      ),
      'search-dialog',
    );
  return (
    <Panel name="tables" next={{ words: 'Pin tables', run: choose }}>
      {pinned.length === 0 && <p class="hint">Pin any of the site’s tables, or your own, to roll it in one tap.</p>}
      <ul class="pins">
        {pinned.map((table) => (
          <li key={table.id}>
            <button type="button" onClick={() => act(referee.rollPinned(table))}>
              <span class="visually-hidden">Roll </span>
              {table.name}
            </button>
            <button type="button" aria-label={`Show the rows of ${table.name}`} onClick={() => open(table)}>
              ≡
            </button>
          </li>
        ))}
      </ul>
      <Report screen={screen} world={world} panel="tables" />
    </Panel>
  );
}

function PinPicker({ world }: { world: World }): JSX.Element {
  const { pins } = useStore(savedScreen.$value).now;
  const [problem, setProblem] = useState<{ message?: string }>({});
  // A table keeps its place in the list when it is ticked.
  const [groups] = useState(() => {
    const isPinned = ({ id }: Table): boolean => pins.includes(id);
    const others = (tables: readonly Table[]): Table[] =>
      tables.filter((table) => !isPinned(table)).sort((a, b) => a.name.localeCompare(b.name));
    const { own, site } = world.tables;
    return [
      { title: 'Pinned', items: [...own, ...site].filter(isPinned) },
      { title: 'Your tables', items: others(own) },
      { title: 'The site’s tables', items: others(site) },
    ];
  });
  return (
    <Finder
      label="Find a table"
      groups={groups}
      wordsOf={({ name }) => name}
      problem={problem.message}
      show={(table) => (
        <Checkbox
          label={table.name}
          checked={pins.includes(table.id)}
          onChange={(pinned) => setProblem({ message: attempt(referee.setPinned(table, pinned)) })}
        />
      )}
    />
  );
}
