/** Joins neighbouring characters of one style, so that Ink compares styles once a run. */
export function inRuns(characters) {
  const runs = [];
  for (const { value, styles } of characters) {
    const run = runs.at(-1);
    const same =
      run?.styles.length === styles.length && run.styles.every((style, at) => style === styles[at]);
    if (same) run.value += value;
    else runs.push({ value, styles });
  }
  return runs;
}
