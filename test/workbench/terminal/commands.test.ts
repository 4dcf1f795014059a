import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  advanceMatch,
  crisisIn4D as crisis,
  spaceStationEscape as escape,
  startMatch,
  variantOf,
  rewindMatch,
} from 'standard-deck-rules';
import { playMatch, randomBot } from 'standard-deck-rules/bots';
import { defineGame } from 'standard-deck-rules/define';
import { describe, expect, test, vi } from 'vitest';
import { crazyEights } from '../../../src/classics/crazy-eights';
import { english } from '../../../src/workbench/terminal/english';
import {
  commit,
  crisisAfter,
  escapeAfter,
  newFolder,
  pass,
  play,
  resume,
  sitAt,
  twoRounds,
  type,
} from './harness';

vi.setConfig({ testTimeout: 30_000 });

const asJack = (lines, options = '', match = crisisAfter(), folder) =>
  resume(crisis, match, `--seat jack ${options}`.trim(), lines, folder);

// Nobody can rescue the king, since he has the last quick action.
const lastChance = crisisAfter(play('jack', 'AS'), play('jack', 'JH'), pass('queen'));

describe('typing', () => {
  test('a refusal is explained, and the person tries again', async () => {
    const { replies } = await asJack(['dance', 'PASS', '', ' \t', 'play 2c', '  Play jh\r']);
    expect(replies[0]).toContain('"dance" is not a move; type something like: play ');
    expect(replies[1]).toContain('The jack cannot pass on a turn');
    expect(replies.slice(2, 4)).toEqual(['', '']);
    expect(replies[4]).toContain('The jack does not hold 2♣');
    expect(replies[5]).toContain('The jack moves to day 1 in hearts');
  });

  test('commands are read in either language, in any case, with or without accents', async () => {
    const lines = ['RÈGLES', 'regles', '/rules', '?', '/vole', 'table rase', 'table'];
    const { opening, replies } = await asJack(lines, '--lang fr');
    for (const reply of replies.slice(0, 3)) expect(reply).toContain('Chaque savant se trouve');
    expect(replies[3]).toMatch(/But : être le dernier[^]*« play 7H »[^]*J valet[^]*abandonner/);
    expect(replies[4]).toBe("La commande « /vole » n'existe pas. Tapez « aide ».");
    expect(replies[5]).toContain("« table rase » n'est pas un coup");
    expect(replies[6]).toContain('play JH     Sauter au jour 1 de la dimension cœur');
    expect(opening).toContain(replies[6]);
  });

  test('a move that is named like a command is a move, unless it has a slash', async () => {
    const game = defineGame({
      id: 'helping',
      players: ['helper'],
      actions: { help: {} },
      endings: ['helped'],
      deal() {},
      activePlayers: () => ['helper'],
      moves: () => [{ type: 'help' }],
      apply: ({ end }) => end({ winners: ['helper'], reason: 'helped' }),
    });
    const actionsAfter = async (line) =>
      (await sitAt(game, startMatch(game), 'helper', [line])).match.actions;
    expect(await actionsAfter('/help')).toEqual([]);
    expect(await actionsAfter('help')).toEqual([{ type: 'help', player: 'helper' }]);
  });

  test.each(['en', 'fr'])('control characters are spelt out in %s', async (code) => {
    const nasty = '\u001b[2J\u009b\u202e';
    const { all } = await asJack([nasty, `/${nasty}`, `save no/${nasty}`], `--lang ${code}`);
    expect(all.split('\\u001b[2J\\u009b\\u202e')).toHaveLength(4);
    expect(all).not.toMatch(/[^\P{C}\n]/u);
  });
});

describe('a fatal move', () => {
  const inCollapse = crisisAfter(play('jack', 'AS'));

  test('is marked, and played only after a yes', async () => {
    const lines = ['moves', 'pass', 'maybe', 'No', 'pass', 'y'];
    const { replies } = await resume(crisis, lastChance, '--seat king', lines);
    expect(replies[0]).toMatch(/play KD +Jump to day 1 in diamonds\n +pass +Pass \(fatal\)$/);
    expect(replies[1]).toContain('"pass" is fatal: you cannot win after it.');
    expect(replies.slice(2, 4)).toEqual(['', 'Not played. Choose another move.']);
    expect(replies[5]).toContain('The king is caught in the collapse');
    expect(replies[5]).toContain('The queen gives up 4 cards');
  });

  test('is not one that a rival could still mend', async () => {
    expect((await asJack(['pass'], '', inCollapse)).replies[0]).toContain('The jack passes');
  });

  test('needs no yes when every move is fatal', async () => {
    // The scientist leads before the last round, and the agent has no cards to draw level with.
    const lost = escapeAfter(
      ...[commit('agent', 1, ['9H', '5D', '4S']), commit('scientist', 1)],
      ...[commit('agent', 2), commit('scientist', 2, ['6C'])],
      ...[commit('agent', 3, ['KS', '8H']), commit('scientist', 3, ['3C'])],
      ...[commit('agent', 4), commit('scientist', 4, ['10C'])],
    );
    const { replies } = await resume(escape, lost, '--seat agent', ['moves', 'none']);
    expect(replies[0]).toMatch(/^ +none +Fails with 0 against 8 \(fatal\)$/);
    expect(replies[1]).toContain('That pawn was ahead after the last round.');
    expect(replies[1]).toContain('You lose to the scientist.');
  });
});

describe('Escape explains', () => {
  const storyIn = async (code, match, line) =>
    (await resume(escape, match, `--seat agent --lang ${code}`, [line])).replies[0];

  test('what each card is worth', async () => {
    const { opening } = await resume(escape, escapeAfter(), '--seat agent --lang fr');
    expect(opening).toMatch(/9♥ +9H +9 \(même couleur\)/);
    expect(opening).toMatch(/5♦ +5D +4 \(même teinte\)/);
    expect(opening).toMatch(/K♠ +KS +0 \(autre teinte\) +-2/);
    expect(opening).toContain('Votre équipement, qui départage à la fin : 17 (4♠ K♠)');
    expect(opening).toContain('On ne pioche jamais.');
  });

  test('each sum, and who was faster', async () => {
    expect(await storyIn('en', escapeAfter(twoRounds[1]), '9h 5d 4s')).toContain(
      [
        '  - The agent, at 3♥: 4♠ adds 0 (other colour), 9♥ adds 9 (same suit), 5♦ adds 4 (same colour), sabotage by Q♥ takes 2 (same suit). That makes 11, with 3 to beat.',
        '  - The scientist, at 2♠: 7♠ adds 7 (same suit). That makes 7, with 2 to beat.',
        '  - The agent passed by 8 and the scientist by 5, so the agent is faster.',
        '  The agent moves up to position 1',
      ].join('\n'),
    );
  });

  test.each([
    ['en', 'The scientist was behind and moves too: a lead is never more than one.'],
    ['fr', "Le savant était derrière et avance aussi : l'écart ne dépasse jamais une case."],
  ])('why the slower pawn moved, in %s', async (code, sentence) => {
    expect(
      await storyIn(
        code,
        escapeAfter(commit('agent', 1, ['5D']), commit('scientist', 1), commit('scientist', 2)),
        '8H',
      ),
    ).toContain(sentence);
  });

  test.each([
    ['en', 'gear decides: the best sum of one suit left in hand. Yours is 13 (K♠).'],
    ['fr', 'restée en main. Le vôtre vaut 13 (K♠).'],
  ])('an ending on gear, in %s', async (code, sentence) => {
    // Each is faster twice, in turn, and both fail the last round.
    const level = escapeAfter(
      ...[commit('agent', 1, ['9H']), commit('scientist', 1)],
      ...[commit('agent', 2), commit('scientist', 2, ['6C'])],
      ...[commit('agent', 3), commit('scientist', 3, ['3C'])],
      ...[commit('agent', 4, ['4S']), commit('scientist', 4)],
      commit('scientist', 5),
    );
    expect(await storyIn(code, level, 'none')).toContain(sentence);
  });
});

test('a hint gives chances, best first, and changes nothing', async () => {
  const hinted = await resume(crisis, lastChance, '--seat king', ['hint', 'kd']);
  expect(hinted.replies[0]).toMatch(/play KD +[1-9]\d% \(\d+ to \d+\) .*\n +pass +Pass \(fatal\)/);
  const plain = await resume(crisis, lastChance, '--seat king', ['kd']);
  expect(hinted.replies[1]).toBe(plain.replies[0]);
});

test.each([
  [crisis, 'Ace: that suit collapses', 'be the last scientist alive', '"discard QS"'],
  [escape, 'If neither passes, both are wounded', 'be ahead after five rounds', '"9S vs KH"'],
])('a variant of a built-in game teaches that game, case %#', async (original, ...lesson) => {
  const game = variantOf(original, { id: 'mine', name: 'Mine' });
  const { all } = await sitAt(game, startMatch(game), game.players[0], ['rules']);
  for (const words of [`a variant of ${original.name}`, ...lesson]) expect(all).toContain(words);
});

test('a hard opponent is seen to think', async () => {
  const { replies } = await resume(
    escape,
    escapeAfter(...twoRounds),
    '--seat agent --opponents hard --lang fr',
    ['none', 'oui'],
  );
  expect(replies.join('\n')).toMatch(/Le savant réfléchit…\n +Le savant fait son choix/);
});

describe('undo', () => {
  test('goes back to the same table, with other cards to come', async () => {
    const tries = Array.from({ length: 3 }, () => ['discard 7S', 'undo']).flat();
    const { replies } = await asJack(['undo', ...tries]);
    const [table] = (await asJack(['table'])).replies;
    expect(replies[0]).toBe('You have no move to take back.');
    expect(replies[2]).toBe(`${english.undone(crisis, 'all')}\n${table}`);
    const draws = replies.flatMap((reply) => /The jack draws (\S+)/.exec(reply)?.[1] ?? []);
    expect(draws[0]).toBe('9♥');
    expect(new Set(draws).size).toBeGreaterThan(1);
  });

  test.each(['agent', 'scientist'])(
    "drops the rival's commitment and hand, for the %s",
    async (seat) => {
      const played = escapeAfter(...twoRounds);
      const { match } = await sitAt(escape, played, seat, ['undo']);
      const { state: before } = rewindMatch(escape, played, 2);
      for (const player of escape.players) {
        const [old, now] = [before, match.state].map(
          (state) => `${escape.view(state, player).hand}`,
        );
        expect(now === old).toBe(player === seat);
      }
      expect(match.actions).toHaveLength(2);
      expect(escape.activePlayers(match.state)).toEqual(['agent', 'scientist']);
    },
  );

  test('deals again in a game that has shuffled', async () => {
    const game = crazyEights(4);
    const bots = randomBot(game);
    const played = Array.from({ length: 20 }, (_, seed) => playMatch(game, { bots, seed }));
    const long = played.find(({ state }) => game.view(state, 'ann').data.reshuffles > 1);
    const { replies } = await resume(game, long, '--seat ann', ['undo']);
    expect(replies[0]).toContain(english.undone(game, 'all'));
  });

  test('keeps the same cards in a game whose rules have told their order', async () => {
    const game = defineGame({
      id: 'telling',
      players: ['ann', 'bob'],
      actions: { draw: {} },
      endings: ['done'],
      deal() {},
      activePlayers: () => ['ann'],
      moves: () => [{ type: 'draw' }],
      apply(table) {
        table.draw(table.players.ann.hand);
        table.announce({ type: 'told', order: table.stack.join() });
      },
    });
    const draw = (match) => advanceMatch(game, match, { type: 'draw', player: 'ann' });
    const before = draw(startMatch(game, { seed: 1 }));
    const { match, all } = await sitAt(game, draw(before), 'ann', ['undo']);
    expect([match.deck, match.actions]).toEqual([before.deck, before.actions]);
    expect(all).toContain('the cards lie as they did');
  });
});

describe('leaving', () => {
  test('resigning is confirmed, final, and followed by another deal if asked', async () => {
    const lines = [
      'abandonner',
      'non',
      'abandonner',
      'oui',
      'annuler',
      'none',
      'conseil',
      'rejouer',
    ];
    const { replies } = await type('escape --lang fr --seat savant --rule refillHands', lines);
    expect(replies[1]).toBe('');
    expect(replies[3]).toContain("Vous avez abandonné.\nVous perdez contre l'agent.");
    expect(replies[4]).toBe('Un abandon est définitif.');
    for (const reply of replies.slice(5, 7)) expect(reply).toContain('La partie est terminée.');
    expect(replies[7]).toMatch(/vous êtes le savant[^]*Manche 1 sur 5[^]*on complète sa main/);
  });

  test('the bots finish Crisis quietly after the person resigns', async () => {
    const { replies } = await asJack(['resign', 'yes'], '--opponents hard');
    expect(replies[1]).toMatch(/You resigned\.\n(You lose to|Nobody wins)/);
    expect(replies[1]).not.toMatch(/thinking|discards/);
  });

  test('an unsaved game is left only after a yes', async () => {
    const { replies } = await asJack(['JH', 'again', 'n', 'quit', 'n', 'quit', 'y', 'help']);
    expect(replies.slice(1)).toEqual([
      ...[english.confirmUnsaved, '', english.confirmUnsaved, ''],
      ...[english.confirmUnsaved, 'Goodbye.'],
    ]);
    expect((await asJack(['JH', 'save', 'quit', 'help'])).replies.slice(2)).toEqual(['Goodbye.']);
  });
});

describe('saving', () => {
  test('keeps the table, the seat and the opponents', async () => {
    const folder = newFolder();
    const args = 'escape --seat scientist --opponents hard --rule refillHands --seed 1';
    const { replies } = await type(args, ['none', 'table', 'SAVE "My Game.json"'], folder);
    expect(replies[2]).toContain(` play --resume "${join(folder, 'My Game.json')}"`);
    const { opening } = await type(['--resume', 'My Game.json'], [], folder);
    expect(opening).toContain('You are the scientist, and the bots are hard.');
    expect(replies[1]).toContain('Round 2 of 5');
    expect(opening).toContain(replies[1]);
  });

  test.each([
    [['n'], /^mine$/],
    [[], /^mine$/],
    [['yes'], /"game":"crisis-in-4d"/],
  ])('over a file, after the answer %j', async (answer, content) => {
    const folder = newFolder();
    writeFileSync(join(folder, 'crisis-in-4d.json'), 'mine');
    const { replies } = await asJack(['save', ...answer], '', crisisAfter(), folder);
    expect(replies[0]).toContain('exists already');
    expect(readFileSync(join(folder, 'crisis-in-4d.json'), 'utf8')).toMatch(content);
  });

  test('to a bad place is explained, and play goes on', async () => {
    const folder = newFolder();
    mkdirSync(join(folder, 'box'));
    const { replies } = await asJack(
      ['save no/where', 'save box', 'JH'],
      '',
      crisisAfter(),
      folder,
    );
    expect(replies[0]).toContain('there is no such file or folder.\nNothing was saved.');
    expect(replies[1]).toContain('it is not a file.\nNothing was saved.');
    expect(replies[2]).toContain('The jack plays J♥');
  });
});
