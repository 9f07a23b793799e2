import { loadCatalog } from '../../catalog/load.ts';
import { buildScreenData } from '../../catalog/screen-data.ts';

/** The monsters, places and ready heroes that the referee's screen offers. */
export async function GET(): Promise<Response> {
  return Response.json(buildScreenData((await loadCatalog()).library));
}
