import { reachableFrom } from '../cell.ts';
import { withFollowUpColumn } from '../follow-ups.ts';
import { mapReferences, TableIndex } from '../references.ts';
import type { Table } from '../table.ts';
import { writeCsv } from './csv.ts';
import { writeFoundry } from './foundry.ts';
import { blockIdsFor, writeEditable, writeObsidian } from './markdown.ts';

export const EXPORT_FORMATS = {
  obsidian: { label: 'Obsidian Markdown', extension: 'md', type: 'text/markdown' },
  foundry: { label: 'Foundry JSON', extension: 'json', type: 'application/json' },
  csv: { label: 'CSV', extension: 'csv', type: 'text/csv' },
} as const;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

export interface ExportedFile {
  name: string;
  type: string;
  text: string;
}

/** A table as a file that `readTables` reads back to the same rolls. The reader's own tables that it calls go with it. */
export function exportTable(table: Table, format: ExportFormat, known = new TableIndex()): ExportedFile {
  const { extension, type } = EXPORT_FORMATS[format];
  const stem =
    table.name
      .replace(/[\\/:*?"<>|#^[\]`]/g, ' ')
      .replace(/\s+/g, ' ')
      .replace(/^[. ]+/, '')
      .slice(0, 100)
      .trim() || 'Table';
  const reached = reachableFrom(table, known.lookup);
  const file = { name: `${stem}.${extension}`, type };
  if (format === 'obsidian')
    return { ...file, text: writeObsidian(reached.map(withFollowUpColumn), stem, blockIdsFor(reached)) };
  const tables = withNamedReferences(
    reached.filter((other) => other === table || !known.site.includes(other)),
    known,
  );
  return { ...file, text: format === 'csv' ? writeCsv(tables) : writeFoundry(tables) };
}

/** Tables as text to edit, which `readTables` reads back to the same tables. */
export function editableText(tables: readonly Table[], known = new TableIndex()): string {
  return writeEditable(withNamedReferences(tables, known));
}

/** In a file, tables call each other by name, so no two may share one. */
function withNamedReferences(tables: readonly Table[], known: TableIndex): Table[] {
  const named: Table[] = [];
  for (const table of tables) named.push({ ...table, name: new TableIndex(named).freeName(table.name) });
  const index = new TableIndex([...named, ...known.own], known.site);
  return named.map((table) => withFollowUpColumn(mapReferences(table, (id) => index.nameFor(id))));
}
