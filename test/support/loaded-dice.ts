/** A random source that shows the given faces in order, and fails if a die could not show one. */
export function loadedDice(...faces) {
  return (sides) => {
    const face = faces.shift();
    if (face === undefined) throw new Error('More dice were rolled than the test expected.');
    if (face > sides) throw new Error(`A d${sides} cannot show ${face}.`);
    return face;
  };
}
