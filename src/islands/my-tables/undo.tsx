import { hideToast, showToast } from '../overlays/toast.tsx';

/** Says what was just done, with a button that takes it back. */
export function offerUndo(message: string, undo: () => void): void {
  const takeBack = (): void => {
    hideToast();
    undo();
  };
  showToast(
    message,
    <button type="button" onClick={takeBack}>
      Undo
    </button>,
  );
}
