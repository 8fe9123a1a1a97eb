const CACHE_SIZE = 10_000;
const LONGEST_KEY = 200;

/** Caches a function of short strings: a large file repeats a few names many thousands of times. */
export function cached<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    if (text.length > LONGEST_KEY) return compute(text);
    if (results.size > CACHE_SIZE) results.clear();
    if (!results.has(text)) results.set(text, compute(text));
    return results.get(text) as Result;
  };
}
