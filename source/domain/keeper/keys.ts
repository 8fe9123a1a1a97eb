/** A larger game is played by typing names. */
export const MOST_KEYS = 9;

const DIGITS = '1234567890'.split('');

/** Fills each gap with the name's first free ASCII letter, else a free digit: its own if it can. */
export function assignKeys(
  names: readonly string[],
  chosen: readonly (string | undefined)[] = [],
): string[] {
  if (names.length > MOST_KEYS) return [];
  const taken = new Set(chosen);
  return names.map((name, gesture) => {
    const letters = name.replace(/[^a-z]/gi, '').toLowerCase();
    // Typing "7" must not throw one gesture by its key and another by its name.
    const digits = [...(name.match(/\d/g) ?? []), ...DIGITS].filter(
      (digit) => digit === name || !names.includes(digit),
    );
    const free = [...letters.split(''), ...digits].filter((key) => !taken.has(key));
    const key = chosen[gesture] ?? free.at(0) ?? DIGITS.filter((digit) => !taken.has(digit))[0];
    taken.add(key);
    return key;
  });
}
