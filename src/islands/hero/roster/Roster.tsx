import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { hero } from '../../../rules/index.ts';
import { withBase } from '../../../site/base.ts';
import { download } from '../../../site/download.ts';
import { backupFile, describeImport, importFile, MOST_FILE_BYTES } from '../../../stores/backup.ts';
import { FormatError } from '../../../stores/format.ts';
import { $roster, byName, keepInRoster, type RosterEntry, roster } from '../../../stores/roster.ts';
import { Crest } from '../emblems.tsx';
import { HeartRow } from '../HeartRow.tsx';
import { rankOf } from '../words.ts';
import { SheetLink } from './SheetLink.tsx';

function Files(): JSX.Element {
  const [reports, setReports] = useState<{ text: string; failed?: boolean }[]>([]);
  const read = async (file: File): Promise<(typeof reports)[number]> => {
    try {
      if (file.size > MOST_FILE_BYTES) throw new FormatError('It is larger than any that this site makes.');
      return { text: describeImport(importFile(await file.text())) };
    } catch (error) {
      const reason = error instanceof FormatError ? error.message : 'The browser could not read it.';
      return { text: `“${file.name}” cannot be imported. ${reason} Nothing was changed.`, failed: true };
    }
  };
  const open = async (input: HTMLInputElement): Promise<void> => {
    setReports(await Promise.all([...(input.files ?? [])].map(read)));
    input.value = '';
  };
  return (
    <>
      <div class="actions">
        <label class="button file-button">
          Import a file
          <input type="file" class="visually-hidden" multiple onChange={({ currentTarget }) => open(currentTarget)} />
        </label>
        <button
          type="button"
          onClick={() =>
            download(`zlda-backup-${new Date().toLocaleDateString('sv')}.json`, backupFile(), 'application/json')
          }
        >
          Back up everything
        </button>
        <a class="button" href={withBase('/character/blank/')}>
          Blank sheet
        </a>
      </div>
      <output class="hint">{reports.flatMap(({ text, failed }) => (failed ? [] : text)).join(' ')}</output>
      {reports.map(({ text, failed }) => failed && <p role="alert">{text}</p>)}
      <p class="hint">
        Characters are saved in this browser only. A backup holds them all, with your own tables, games and everything
        else that the site keeps. Importing never replaces what you have.
      </p>
    </>
  );
}

export function Roster({ book }: { book: hero.Book }): JSX.Element {
  const entries = useStore($roster);
  const [removed, setRemoved] = useState<RosterEntry[]>([]);
  const remove = (entry: RosterEntry): void => {
    roster.remove(entry.id);
    setRemoved([...removed, entry]);
  };
  const restore = (entry: RosterEntry): void => {
    keepInRoster(entry.character, entry.id);
    setRemoved(removed.filter((other) => other !== entry));
  };
  // A deleted character keeps its place until the page is left, so that its Undo is where the tap was.
  const rows = [...entries, ...removed].sort(byName);
  return (
    <section class="roster" aria-label="Roster">
      <h2>Your roster</h2>
      {rows.length === 0 && <p class="hint">Nobody yet. Everyone that you roll is kept here.</p>}
      <ul>
        {rows.map((entry) => {
          const { id, character } = entry;
          const isRemoved = removed.includes(entry);
          return (
            <li
              key={isRemoved && entries.some((other) => other.id === id) ? entry : id}
              class={isRemoved ? 'removed' : undefined}
            >
              {isRemoved ? (
                <span role="status">{character.name} is deleted.</span>
              ) : (
                <SheetLink {...{ id, character, book }}>
                  <Crest character={character} />
                  <span>
                    <strong>{character.name}</strong> <small>{rankOf(character)}</small>{' '}
                    <HeartRow character={character} />
                  </span>
                </SheetLink>
              )}
              <button
                type="button"
                class="quiet"
                aria-label={`${isRemoved ? 'Undo deleting' : 'Delete'} ${character.name}`}
                onClick={() => (isRemoved ? restore : remove)(entry)}
              >
                {isRemoved ? 'Undo' : 'Delete'}
              </button>
            </li>
          );
        })}
      </ul>
      <Files />
    </section>
  );
}
