import { useEffect, useState } from 'react';
import type { GameEvent } from 'standard-deck-rules';
import { type Scene, sceneOf, scenesAfter } from 'standard-deck-rules/ui';
import { useKept } from '../useKept';
import { addedTo, isActed } from './log';
import { stayOf } from './pace';
import type { PlainGame, PlainView } from './types';

interface Film {
  readonly view: PlainView;
  readonly events: readonly GameEvent[];
  /** The scene that shows the view. */
  readonly rest: Scene;
  /** The scene on the table and those to come, or none once all is at rest. */
  readonly ahead: readonly Scene[];
  readonly before: Scene | null;
  /** The most scenes that have waited since the table was last at rest. */
  readonly longest: number;
}

export interface Scenes {
  readonly scene: Scene;
  /** The scene that the cards travel from, or `null` while they lie still. */
  readonly before: Scene | null;
  readonly rest: Scene;
  readonly isMoving: boolean;
  readonly hurry: () => void;
}

const stopped = { ahead: [], before: null, longest: 0 };

/** The scene to draw now, on the way to the view. If cards are not to `travel`, it is the view's. */
export function useScenes(
  game: PlainGame,
  view: PlainView,
  events: readonly GameEvent[],
  travels: boolean,
): Scenes {
  const [wasDealt, keepDealt] = useKept<boolean>('dealt');
  const still = (): Film => ({ view, events, rest: sceneOf(game, view, events), ...stopped });

  function opening(): Film {
    if (!travels || wasDealt || events.some(isActed)) return still();
    const ahead = scenesAfter(game, null, events, view);
    const rest = ahead.at(-1) ?? sceneOf(game, view);
    return { view, events, rest, ahead, before: null, longest: ahead.length };
  }

  function after(film: Film): Film {
    const added = film.view.viewer === view.viewer ? addedTo(film.events, events) : null;
    if (!added) return still();
    if (added.length === 0 && film.view.actionCount === view.actionCount) {
      if (JSON.stringify(film.view) === JSON.stringify(view)) return { ...film, view, events };
    }
    const scenes = scenesAfter(game, film.rest, added, view);
    const rest = scenes.at(-1) ?? film.rest;
    if (!travels) return { view, events, rest, ...stopped };
    const ahead = [...film.ahead, ...scenes];
    const before = film.ahead.length > 0 ? film.before : film.rest;
    return { view, events, rest, ahead, before, longest: Math.max(film.longest, ahead.length) };
  }

  const [kept, setFilm] = useState(opening);
  const film = kept.view === view && kept.events === events ? kept : after(kept);
  if (film !== kept) setFilm(film);

  const [scene] = film.ahead;
  const stay = stayOf(film.before, film.ahead, film.longest);
  useEffect(() => {
    if (!scene) return undefined;
    const timer = setTimeout(() => {
      setFilm((now) =>
        now.ahead.length > 1
          ? { ...now, before: scene, ahead: now.ahead.slice(1) }
          : { ...now, ...stopped },
      );
    }, stay);
    return () => clearTimeout(timer);
  }, [scene, stay, film.before]);
  useEffect(() => {
    if (travels && !wasDealt) keepDealt(true);
  }, [travels, wasDealt, keepDealt]);

  return {
    scene: scene ?? film.rest,
    before: film.before,
    rest: film.rest,
    isMoving: scene !== undefined,
    hurry: () => setFilm((now) => ({ ...now, ...stopped })),
  };
}
