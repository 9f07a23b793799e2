import { referee } from '../../../rules/index.ts';

addEventListener('message', ({ data }: MessageEvent<string>) => postMessage(referee.simulateFight(JSON.parse(data))));
