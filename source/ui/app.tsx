import { useEffect, useSyncExternalStore } from 'react';
import { Frame } from './components/frame.js';
import { ShellContext, type Shell } from './shell.js';

/** Draws the Shell's top screen. */
export function App({ shell }: { readonly shell: Shell }) {
  const version = useSyncExternalStore(shell.subscribe, () => shell.version);
  useEffect(() => shell.drawn(version), [shell, version]);

  const { id, screen, state, dispatch } = shell.top;
  const headings = shell.layers.flatMap((layer) => layer.screen.heading?.(layer.state) ?? []);
  return (
    <ShellContext value={{ shell, version }}>
      <Frame {...headings[headings.length - 1]}>
        <screen.View key={id} state={state} dispatch={dispatch} />
      </Frame>
    </ShellContext>
  );
}
