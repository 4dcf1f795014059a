// What an app does with a game, on a round of every example.
import {
  advanceMatch,
  createRandom,
  loadMatch,
  rewindMatch,
  saveMatch,
  startMatch,
} from 'standard-deck-rules';
import { heuristicBot, playMatch, randomBot, searchBot } from 'standard-deck-rules/bots';
import { formatMove, formatView, parseMove } from 'standard-deck-rules/text';
import { describe, expect, it } from 'vitest';
import { exampleGames } from '../../docs/examples/games';
import { oneRoundOf } from '../support/examples';

describe.each(exampleGames)('$id', (game) => {
  const options = { rules: oneRoundOf(game), seed: 'every example' };

  it.each([
    ['at random', randomBot],
    ['by its rules of thumb', heuristicBot],
  ])('is played %s, shown, typed, taken back and saved', (_, botFor) => {
    const played = playMatch(game, { ...options, bots: botFor(game) });
    expect(game.outcome(played.state)).not.toBeNull();
    expect(loadMatch(game, saveMatch(game, played)).state).toEqual(played.state);

    let match = rewindMatch(game, played, 0);
    for (const action of played.actions) {
      const view = game.view(match.state, action.player);
      expect(formatView(game, view)).not.toMatch(/undefined|NaN|\[object/);
      const typed = parseMove(game, view, formatMove(game, action));
      match = advanceMatch(game, match, typed);
    }
    expect(match.state).toEqual(played.state);
  });

  it('is searched', () => {
    const { state } = startMatch(game, options);
    const view = game.view(state, game.activePlayers(state)[0]);
    const move = searchBot(game, { iterations: 20 })(view, createRandom(1));
    expect(view.legalMoves).toContainEqual(move);
  });
});
