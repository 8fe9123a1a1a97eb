// The main menu. What waits to be resumed comes first.
import type { ComponentProps } from 'react';
import { lengthInWords } from '#domain/gestures/talker.js';
import { counted } from '#domain/words.js';
import { localTime } from '#report/time.js';
import { Row } from '#ui/components/layout.js';
import { Faces, Lettering } from '#ui/components/pictures.js';
import { Columns } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { HELP, QUIT } from '#ui/keys.js';
import { apart, menuScreenOf } from '#ui/parts/menu.js';
import type { Route, Services } from '#ui/routes.js';
import { tone } from '#ui/theme.js';
import { RecentMatches } from '#features/history/components/index.js';
import { resumeMatch } from '#features/play/components/index.js';
import { LADDER, type SavedMatch } from '#features/play/model/index.js';
import { opponentIn, scoresInWords } from '#features/play/report/index.js';
import { PongPreview, savedScoreItem } from '#features/pong/components/index.js';
import { unsavedItem } from '#features/workshop/components/index.js';
import { gameItem, gamesIn, groupItem, MORE_GAMES, type Item } from './games.js';
import { toolItems } from './tools.js';

declare module '#ui/routes.js' {
  interface Routes {
    games: { readonly group: string };
    tools: object;
  }
}

const PREVIEWED_CUPS = 2;

function resumeItem(match: SavedMatch): Item {
  const { id, setup, started } = match;
  return {
    label: 'Resume match',
    title: 'An unfinished match',
    texts: [
      `${setup.game.name} · ${opponentIn(setup)}`,
      `${lengthInWords(setup.length, setup.game)}, begun ${localTime(started)}. So far: ${scoresInWords(match)}.`,
    ],
    preview: <Faces of={[setup.computerId]} />,
    choose: ({ shell }) => resumeMatch(shell, id),
  };
}

/** The pointer starts on a match that was just left, or a game at the table. An older match is only listed. */
function offersOf({ matches, pong, workshop }: Services): Item[] {
  const waiting = matches.waiting();
  return [
    ...(waiting ? [{ ...resumeItem(waiting.match), isPassedOver: !waiting.isLast }] : []),
    ...pong.unfinished().slice(0, 1).map(savedScoreItem),
    ...workshop
      .waiting()
      .slice(0, 1)
      .map((unsaved) => ({ ...unsavedItem(unsaved), isPassedOver: true })),
  ];
}

function itemsOf(_: unknown, services: Services): Item[] {
  const { keeper } = services;
  const pong = keeper.list().find((game) => game.kind === 'pong');
  const broken = keeper.broken().length;
  const trouble = broken > 0 ? [`✗ ${counted(broken, 'rule file')} cannot be used.`] : [];
  return [
    ...offersOf(services),
    ...apart(gamesIn(undefined, keeper).map((game) => gameItem(game, keeper))),
    {
      ...groupItem(
        MORE_GAMES,
        keeper,
        'The large ones, those with points, and your own.',
        ...trouble,
      ),
      aside: broken > 0 && '✗',
    },
    {
      label: 'Challenge…',
      texts: [
        "A ladder of opponents, each with a habit to find. And today's opponent, who has a new one every day.",
      ],
      preview: <Faces of={LADDER.map(({ thinker }) => thinker)} />,
      choose: ({ shell }) => shell.open({ screen: 'challenge' }),
    },
    {
      label: 'Party Pong…',
      isApart: true,
      texts: ['Browse every game, check a program, see the odds, or keep score at a real table.'],
      preview: pong && <PongPreview game={pong} cups={PREVIEWED_CUPS} />,
      choose: ({ shell }) => shell.open({ screen: 'pongMenu' }),
    },
    {
      label: 'History',
      texts: [
        'Open an old summary, resume a match, see your lifetime results, or copy the latest table of each game.',
      ],
      preview: <RecentMatches />,
      choose: ({ shell }) => shell.open({ screen: 'history' }),
    },
    {
      label: 'Tools…',
      texts: ['For people who invent games, write bots, teach or run a study.'],
      preview: (
        <Columns
          align="ll"
          rows={toolItems(services).map(({ label, purpose }) => [label, purpose])}
        />
      ),
      choose: ({ shell }) => shell.open({ screen: 'tools' }),
    },
    {
      label: 'Quit',
      texts: [
        'Your last summary stays in the terminal.',
        'An unfinished match, a Pong score, or unsaved work in the workshop is offered again at the next start.',
      ],
      choose: ({ shell }) => shell.quit(),
    },
  ];
}

const menu = menuScreenOf<Route<'menu'>>({
  itemsOf,
  heading: 'Pick a game',
  title: () => 'Menu',
  lastKeys: [HELP, { ...QUIT, quiet: false }],
});

export const menuScreen: typeof menu = { ...menu, View };

function View(props: ComponentProps<typeof menu.View>) {
  const { width, height } = useShell().size;
  return (
    <>
      {width >= 68 && height >= 30 && (
        <Row justifyContent="center" marginTop={1}>
          <Lettering text="THROWDOWN" tone={tone.accent} room={{ width, height: 3 }} />
        </Row>
      )}
      <menu.View {...props} />
    </>
  );
}
