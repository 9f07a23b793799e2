import { belfry, dangerOf, dangerOfKnell, library, monsterOf } from '../support/world-danger.ts';

const fights = 10_000;
const percent = (share) => `${(share * 100).toFixed(0)}%`;
const print = (label, { win, death, hearts }) =>
  console.log(`| ${label} | ${percent(win)} | ${percent(death)} | ${hearts.toFixed(1)} |`);

/** Prints the rows of the tables in docs/world.md. */
export function run() {
  console.log('The Belfry: fight, party wins, a hero dies, hearts lost');
  for (const { name, monsters } of belfry.rooms) {
    for (const { monster, number } of monsters.filter((foe) => !monsterOf(foe.monster).boss)) {
      print(
        `${name}: ${number} × ${monsterOf(monster).title}`,
        dangerOf(monsterOf(monster), { level: 1, fights, number }),
      );
    }
  }
  print('Knell, without the jar', dangerOfKnell({ withJar: false, fights }));
  print('Knell, with the jar', dangerOfKnell({ withJar: true, fights }));

  console.log('\nThe regions: region, level, fight, party wins, a hero dies, hearts lost');
  for (const { title, realm, level } of library.regions) {
    const ranked = library.monsters
      .filter((monster) => monster.realm === realm)
      .map((monster) => ({ monster, danger: dangerOf(monster, { level, fights }) }))
      .sort((a, b) => b.danger.death - a.danger.death);
    for (const boss of [false, true]) {
      const { monster, danger } = ranked.find((fight) => fight.monster.boss === boss);
      print(`${title} | ${level} | ${monster.title}${boss ? ' (boss)' : ''}`, danger);
    }
  }
  print(
    'The Red Hand, with five splinters drawn',
    dangerOf({ ...monsterOf('red-hand'), attacks: 1 }, { level: 4, fights }),
  );
}

if (import.meta.main) run();
