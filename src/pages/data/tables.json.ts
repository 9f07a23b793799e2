import { loadCatalog } from '../../catalog/load.ts';

/** Every table of the site, for the tools that load them on demand. */
export async function GET(): Promise<Response> {
  return Response.json((await loadCatalog()).tables);
}
