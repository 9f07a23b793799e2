import * as fc from 'fast-check';

const groups = fc
  .record({
    count: fc.integer({ min: 1, max: 4 }),
    sides: fc.constantFrom(1, 2, 3, 4, 5, 6, 66),
    keep: fc.integer({ min: 1, max: 4 }),
    keepLowest: fc.boolean(),
    factor: fc.constantFrom(1, 1, -1, 2, -3, 10, 1000),
  })
  .map((group) => {
    const keep = Math.min(group.keep, group.count);
    return { ...group, keep, keepLowest: group.keepLowest && keep < group.count };
  });

export const expressions = fc
  .tuple(fc.array(groups, { minLength: 1, maxLength: 3 }), fc.integer({ min: -9, max: 9 }))
  .map(([groups, constant]) => ({ groups, constant }));
