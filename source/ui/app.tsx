import { useState, type ComponentType } from 'react';
import type { Route, Routes } from './routes.js';
import { AnalysisScreen } from './screens/analysis/screen.js';
import { FeedbackScreen } from './screens/feedback/screen.js';
import { HistoryScreen } from './screens/history/screen.js';
import { MenuScreen } from './screens/menu/screen.js';
import { PongScreen } from './screens/pong/screen.js';
import { SummaryScreen } from './screens/summary/screen.js';
import { ThrowScreen } from './screens/throw/screen.js';
import { WelcomeScreen } from './screens/welcome/screen.js';
import { ShellContext, type Question, type Shell } from './shell.js';

const SCREENS: { [Name in keyof Routes]: ComponentType<Route<Name>> } = {
  menu: MenuScreen,
  welcome: WelcomeScreen,
  analysis: AnalysisScreen,
  throw: ThrowScreen,
  summary: SummaryScreen,
  pong: PongScreen,
  history: HistoryScreen,
  feedback: FeedbackScreen,
};

interface Props extends Pick<Shell, 'services' | 'keyboard' | 'size' | 'ascii' | 'quit'> {
  readonly opening: Route;
  readonly onVisit: (route: Route) => void;
}

/** Routing, and nothing else: a stack of routes, of which the top one is shown. */
export function App({ opening, onVisit, ...given }: Props) {
  const [{ stack, visits }, setTrail] = useState({ stack: [opening], visits: 0 });
  const [notice, notify] = useState<string>();
  const [question, ask] = useState<Question>();
  const route = stack.at(-1) ?? { screen: 'menu' };
  const below = stack.slice(0, -1);

  function show(routes: Route[], top?: Route) {
    if (top) onVisit(top);
    setTrail({ stack: top ? [...routes, top] : routes, visits: visits + 1 });
    // Even a quick key may lead elsewhere, and then the next key belongs to the new screen.
    given.keyboard.settle();
  }

  const shell: Shell = {
    ...given,
    notice,
    notify,
    question,
    ask,
    open: (next, here = route) => show([...below, here], next),
    replace: (next) => show(below, next),
    back: () => show(below),
  };
  const Current = SCREENS[route.screen] as ComponentType<Route>;
  return (
    <ShellContext value={shell}>
      <Current key={visits} {...route} />
    </ShellContext>
  );
}
