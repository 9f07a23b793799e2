export const hero = (changes = {}) => ({
  hearts: 3,
  defense: 3,
  dodge: 0,
  toHit: 0,
  damage: 'd6',
  attacks: 1,
  ...changes,
});

export const monster = (changes = {}) => ({
  name: 'Moblin',
  hp: 6,
  damage: 'd6',
  damageType: 'slashing',
  attacks: 1,
  armored: false,
  morale: 7,
  ...changes,
});
