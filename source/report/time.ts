/** "2026-01-31 19:45", in the reader's own time zone. */
export function localTime(iso: string): string {
  const time = new Date(iso);
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

/** "2026-01-31" */
export const localDay = (iso: string): string => localTime(iso).slice(0, 10);
