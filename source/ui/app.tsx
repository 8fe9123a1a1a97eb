import { useEffect, useSyncExternalStore } from 'react';
import { Frame } from './components/frame.js';
import { SurroundingsContext } from './context.js';
import type { Layer, Shell } from './shell.js';

/** Draws the Shell's top screen, and the dialogs that lie over it. */
export function App({ shell }: { readonly shell: Shell }) {
  const version = useSyncExternalStore(shell.subscribe, () => shell.version);
  useEffect(() => shell.drawn(version), [shell, version]);

  const { layers } = shell;
  const [base, ...dialogs] = layers
    .slice(layers.findLastIndex(({ screen }) => !screen.isDialog))
    .map((layer) => ({ shell, layer, controls: shell.controlsOf(layer) }));
  const headed = layers.findLast(({ screen }) => screen.heading);
  const view = ({ id, screen, state, dispatch }: Layer) => (
    <screen.View key={id} state={state} dispatch={dispatch} />
  );
  return (
    <SurroundingsContext value={base}>
      <Frame
        heading={headed?.screen.heading?.(headed.state)}
        hints={(dialogs.at(-1) ?? base).controls.bindings}
        dialogs={dialogs.map((dialog) => (
          <SurroundingsContext key={dialog.layer.id} value={dialog}>
            {view(dialog.layer)}
          </SurroundingsContext>
        ))}
      >
        {view(base.layer)}
      </Frame>
    </SurroundingsContext>
  );
}
