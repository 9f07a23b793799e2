import { referee } from '../../src/rules/index.ts';
import { atlas } from '../support/screen.ts';
import { median, time } from './timing.ts';

const CASES = { 'pothelm-bokoblin': 5, knell: 1, 'hush-keese': referee.LIMITS.foes };

export function run() {
  console.log(`${referee.SIMULATED_FIGHTS.toLocaleString('en')} fights with the ready party, median of 5`);
  const heroes = atlas.parties[0].heroes.map(referee.fighterOf);
  for (const [id, count] of Object.entries(CASES)) {
    const { stats } = referee.findMonster(atlas, id);
    const foes = referee.freshFoes(stats, count);
    const times = Array.from({ length: 5 }, () => time(() => referee.simulateFight({ heroes, foes })));
    console.log(`  ${referee.nameWithCount(stats.name, count).padEnd(22)} ${median(times).toFixed(0)} ms`);
  }
}
