import { Search } from '../search/Search.tsx';
import { openDialog } from './dialog.tsx';

export function showSearch(): void {
  const onPage = document.querySelector<HTMLInputElement>('search input');
  if (onPage) onPage.select();
  else openDialog('Search', (close) => <Search onLeave={close} />, 'search-dialog');
}
