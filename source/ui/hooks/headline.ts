import { headline, type Headline } from '../drawing/lettering.js';
import { useShell } from '../shell.js';
import type { Paint } from '../theme.js';

/** Large letters; or ordinary ones under --ascii, where the large cannot be read. */
export function useHeadline(text: Headline, paint: Paint): string[] {
  return useShell().ascii ? [paint(`* ${text} *`), ''] : headline(text, paint);
}
