import { useEffect, useRef, useState } from 'preact/hooks';
import type { OddsAnswer } from './odds-report.ts';

/** The latest odds and the notation that they are for. They are worked out off the page's thread. */
export function useOdds(notation: string | undefined): (OddsAnswer & { notation: string }) | undefined {
  const [answer, setAnswer] = useState<OddsAnswer & { notation: string }>();
  const idle = useRef<Worker>();
  useEffect(() => {
    if (notation === undefined) return undefined;
    const worker = idle.current ?? new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' });
    idle.current = undefined;
    worker.onmessage = ({ data }: MessageEvent<OddsAnswer>) => {
      idle.current = worker;
      setAnswer({ ...data, notation });
    };
    worker.onerror = () => setAnswer({ problem: 'The odds could not be worked out here.', notation });
    worker.postMessage(notation);
    // A worker still busy with the old notation would hold up the new one.
    return () => idle.current !== worker && worker.terminate();
  }, [notation]);
  return answer;
}
