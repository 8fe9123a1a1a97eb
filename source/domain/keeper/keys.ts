/** A larger game is played by typing names. */
export const MOST_KEYS = 9;

const DIGITS = '1234567890'.split('');

/** Fills each gap with the name's first free ASCII letter, else a free digit. */
export function assignKeys(
  names: readonly string[],
  chosen: readonly (string | undefined)[] = [],
): string[] {
  if (names.length > MOST_KEYS) return [];
  const taken = new Set(chosen);
  return names.map((name, gesture) => {
    const letters = name.toLowerCase().match(/[a-z]/g) ?? [];
    const free = [...letters, ...DIGITS].filter((key) => !taken.has(key));
    const key = chosen[gesture] ?? free[0];
    taken.add(key);
    return key;
  });
}
