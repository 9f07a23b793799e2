import { buildHeroBook } from '../../catalog/hero-book.ts';
import { loadCatalog } from '../../catalog/load.ts';

/** The content that characters are made from. */
export async function GET(): Promise<Response> {
  return Response.json(buildHeroBook((await loadCatalog()).library));
}
