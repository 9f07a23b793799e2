import { loadCatalog } from '../../catalog/load.ts';
import { worldsForPlay } from '../../catalog/worlds.ts';

/** The board game's edition, for people who write bots against the package. */
export async function GET(): Promise<Response> {
  return Response.json(worldsForPlay((await loadCatalog()).library.worlds));
}
