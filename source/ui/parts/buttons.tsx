import { Lines } from '../components/text.js';
import { useSurroundings } from '../context.js';
import { theme } from '../theme.js';
import { inMarks } from './settings.js';

/** "‹ Play again ›  Copy    Save    More…". What the keys do to it is in ui/buttons.ts. */
export function Buttons({ isMuted = false }) {
  const { shell, layer, controls } = useSurroundings();
  const labels = controls.buttons.map((one) => {
    const { button: label = '' } = one;
    if (isMuted || layer !== shell.top) return theme.quiet(`  ${label}  `);
    if (one === controls.current) return theme.badge(inMarks(label));
    return `  ${(one === controls.fallback ? theme.selected : theme.strong)(label)}  `;
  });
  return labels.length > 0 && <Lines lines={[labels.join('')]} />;
}
