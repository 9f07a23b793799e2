import { atom, computed } from 'nanostores';
import type { ScreenData } from '../../catalog/screen-data.ts';
import { hero, referee, type Table, TableError, TableIndex } from '../../rules/index.ts';
import { readQuery, writeQuery } from '../../site/query.ts';
import { random } from '../../site/random.ts';
import { loadHeroBook, loadSiteData, loadSiteTables } from '../../site/site-data.ts';
import { FormatError } from '../../stores/format.ts';
import { $myTables } from '../../stores/my-tables.ts';
import { savedScreen } from '../../stores/screen.ts';
import { logRoll } from '../rolls/use-roll.ts';

/** Everything that the screen reads and never changes. */
export interface World extends ScreenData, referee.Atlas {
  book: hero.Book;
  tables: TableIndex;
}

/** What every part of the screen is drawn from. */
export interface Desk {
  screen: referee.Screen;
  world: World;
}

const $content = atom<[ScreenData, Table[], hero.Book] | undefined>();

export async function loadWorld(): Promise<void> {
  $content.set(await Promise.all([loadSiteData<ScreenData>('referee'), loadSiteTables(), loadHeroBook()]));
}

export const $world = computed([$content, $myTables], (content, own): World | undefined => {
  if (!content) return undefined;
  const [data, site, book] = content;
  const tables = new TableIndex(own, site);
  return { ...data, book, tables, findTable: tables.lookup };
});

/** The panel that a phone shows. It is kept in the address, so that a reload comes back to it. */
export const $tab = atom(referee.PANELS.find((panel) => panel === readQuery('tab')));

/** Exploring and traveling share a column on a wide screen. This is the one in it. */
export const $outdoors = atom($tab.get() === 'travel');

export function openTab(panel: referee.Panel): void {
  if (panel !== $tab.get()) scrollTo(0, 0);
  $tab.set(panel);
  if (panel === 'explore' || panel === 'travel') $outdoors.set(panel === 'travel');
  writeQuery({ tab: panel });
  if (document.activeElement !== document.body) requestAnimationFrame(() => rescueFocus(panel));
}

/** When the button just used has gone from view, the keyboard carries on from the panel's next action. */
function rescueFocus(panel: referee.Panel): void {
  const focused = document.activeElement;
  if (focused !== document.body && focused?.getClientRects().length) return;
  document.querySelector<HTMLElement>(`.panel-${panel} .next`)?.focus({ preventScroll: true });
}

/** Why the last thing tried was not done. */
export const $problem = atom<{ panel: referee.Panel; message: string } | undefined>();

/** The panel whose report has just changed, and should be brought into view. */
export const $fresh = atom<{ panel: referee.Panel } | undefined>();

/** The message for something that the rules or the limits turned down. Any other error is a fault, and is thrown. */
function refusalOf(action: () => void): string | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof hero.Refusal || error instanceof TableError || error instanceof FormatError) {
      return error.message;
    }
    throw error;
  }
}

/** Makes a move and saves it. Returns why not, if it was refused. Its dice go in the roll log, unless they are there. */
export function attempt(move: referee.Move, { isLogged = false } = {}): string | undefined {
  return refusalOf(() =>
    savedScreen.update((before) => {
      const { history, lines } = referee.makeMove(before, move, $world.get() as World, random);
      if (!isLogged && lines.some(({ dice }) => dice.length > 0)) logRoll(lines.map(({ meeting: _, ...line }) => line));
      $problem.set(undefined);
      $fresh.set(lines.length > 0 ? { panel: move.panel } : undefined);
      return history;
    }),
  );
}

/** Makes a move and turns to its panel, which says why if it was refused. */
export function act(move: referee.Move, options?: { isLogged: boolean }): boolean {
  const message = attempt(move, options);
  if (message) $problem.set({ panel: move.panel, message });
  openTab(move.panel);
  return !message;
}

export function retrace(way: 'undo' | 'redo'): void {
  const message = refusalOf(() => savedScreen.update((history) => referee.retrace(history, way)));
  $fresh.set(undefined);
  $problem.set(
    message ? { panel: $tab.get() ?? 'explore', message: `That step cannot be taken. ${message}` } : undefined,
  );
}
