/** The item at an index that the rules keep in range, such as a seat or a space. */
export function at<Item>(items: readonly Item[], index: number): Item {
  return items[index] as Item;
}

/** 0, 1, 2 … up to but not including `length`. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
