import {
  advanceMatch,
  crisisIn4D as crisis,
  forfeitMatch,
  spaceStationEscape as escape,
  startMatch,
} from 'standard-deck-rules';
import { defineGame } from 'standard-deck-rules/define';
import { expect, test } from 'vitest';
import { holdem } from '../../../src/classics/holdem';
import { klondike } from '../../../src/classics/klondike';
import { crisisAfter, discard, escapeAfter, resume, sitAt } from './harness';

test("undoing a hold'em showdown gives the bot other cards", async () => {
  const game = holdem(2);
  const [seat, bot] = game.players;
  const start = startMatch(game, { seed: 1 });
  let match = start;
  while (!match.state.roundsPlayed) {
    const stay = game.legalMoves(match.state).find(({ type }) => /check|call/.test(type));
    match = advanceMatch(game, match, stay);
  }
  const undone = await sitAt(game, match, seat, ['undo']);
  expect(undone.all).toContain('and the unseen cards are dealt again');
  expect(game.view(undone.match.state, seat).hand).toEqual(game.view(start.state, seat).hand);
  expect(game.view(undone.match.state, bot).hand).not.toEqual(game.view(start.state, bot).hand);
});

test('undo in a patience speaks of no deal', async () => {
  const start = startMatch(klondike, { seed: 1 });
  const match = advanceMatch(klondike, start, klondike.legalMoves(start.state)[0]);
  const { replies } = await resume(klondike, match, `--seat ${klondike.players[0]}`, ['undo']);
  expect(replies[0]).toMatch(/^Your move is taken back\.\n/);
});

test("undo takes back one move, though an absent seat's came just before it", async () => {
  const game = defineGame({
    id: 'late-joiner',
    players: ['ann', 'bob', 'cat'],
    data: { turns: 0 },
    actions: { pass: {} },
    endings: ['never'],
    deal() {},
    activePlayers: ({ data }) => [data.turns % 2 ? 'bob' : 'ann'],
    moves: () => [{ type: 'pass' }],
    apply: ({ data }) => void data.turns++,
  });
  const pass = (match) => advanceMatch(game, match, { type: 'pass', player: 'ann' });
  const match = pass(pass(forfeitMatch(game, startMatch(game), 'bob', 'resigned')));
  const undone = await sitAt(game, match, 'ann', ['undo']);
  expect(undone.match.actions.map(({ player }) => player)).toEqual(['ann', 'bob']);
});

test.each([
  ['en', 'undo', 'The scientist wins: the agent ran out of time', 'You ran out of time'],
  ['fr', 'annuler', "Le savant gagne : l'agent a dépassé le temps imparti", 'Vous avez dépassé'],
])('a timeout is no resignation, in %s', async (lang, word, ending, refusal) => {
  const match = forfeitMatch(escape, escapeAfter(), 'agent', 'timed-out');
  const { opening, replies, all } = await resume(escape, match, `--seat agent --lang ${lang}`, [
    word,
  ]);
  expect(opening).toContain(ending);
  expect(replies[0]).toContain(refusal);
  expect(all).not.toMatch(/resign|abandon/i);
});

test.each([
  ['en', 'Your move stands: an undo cannot take back a forfeit.'],
  ['fr', 'Votre coup ne peut plus être annulé : un adversaire a quitté la partie depuis.'],
])("undo does not take back a rival's forfeit, in %s", async (lang, refusal) => {
  const round = crisisAfter(discard('jack', '7S'), discard('queen', '2C'), discard('king', '2D'));
  const match = forfeitMatch(crisis, round, 'queen', 'resigned');
  const { replies } = await resume(crisis, match, `--seat jack --lang ${lang}`, ['undo']);
  expect(replies[0]).toBe(refusal);
});

test('the French board says who has left a game that goes on', async () => {
  const match = forfeitMatch(crisis, crisisAfter(), 'queen', 'resigned');
  const { opening } = await resume(crisis, match, '--seat jack --lang fr', []);
  expect(opening).toContain("La dame a abandonné.\nC'est au valet de jouer.");
});
