import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { advanceMatch, getGame, loadMatch, matchResult, rewindMatch } from '../../src';
import { defineGame } from '../../src/define';
import { topUp } from '../fixtures/format-2/top-up';
import { expectedResult, expectedView } from '../released/forfeits';

const folder = new URL('../fixtures/', import.meta.url);
const names = readdirSync(folder, { recursive: true })
  .filter((file) => file.endsWith('.save.json'))
  .map((file) => file.replace('.save.json', ''));

// If one of these fails, restore the files. Only a new folder gets a new checksum.
const checksums = {
  encoding: '09bcf7a94f515d72fa34fa58e10e6d43748c355221389b734fb0ceec0399ac27',
  'format-1': '17dcda9799861431080e87086a01ab49671e5be87fe67e94deea44c9717611e8',
  'format-2': 'a8f3740cdb7ae1a904ba1b211820ee92d756cf826523883b59473698a4f249ba',
  'format-3': '752f343376060e5807cf9f82d9ccd6d625f4bb43e65b5e4d1ed93ef6f22a5285',
  'manual-0.3.0': '7a510cb14c66dd0a9be0e9c013cfb8d8240a28a0a2160f86bb69572d630949f4',
  memory: '9b2b686fc6f2f54f261d9e18bc5ecc127a55473f77691c8d8b5e698133be3332',
  'model-1': '31ce815729fa7b3d1a8bbc4c2e51550a973d7585c2d472be7354dd7ab7a364d4',
  'model-ratings': '8c6639796082396c98d315a256cf93bb4788712adda65846d47bceabe80680a5',
  'models-0.3.0': '9a9a3ff2d13b714c5ae756cc97c2cf28741bf5bd28cc50286e52369434180109',
  'release-0.1.0': 'b10808a0f49c662217833c546d6785b432c98a8530fb8529935bd884addf414a',
  'release-0.2.0': 'e9443909aa01aea19b8366c5e8fdff5e2a23e22312058b5870adbf6f90b642e4',
  'release-0.3.0': 'a5160cd86c5d164556b55c3b8c175e871446ae3fa1e0442be9979bad4ebac506',
  'room-1': '273cf54b48d038192a7ed4ad56a90d1e9a240bfd1b2b40c778fd64a953b5fc7f',
  'servers-0.3.0': 'cd7f35450db7a789774c44271904097c358b860f05038aff3fdb9e9861fe4eff',
  'table-0.3.0': 'ad395bb88a7c9888fa81250fa8c71563de9e5fb5d6b44501e2fdf54b3d7b48cd',
};

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const isFolder = (url) => statSync(url).isDirectory();

it.each(readdirSync(folder).filter((name) => isFolder(new URL(name, folder))))(
  '%s has not been edited',
  (name) => {
    const root = new URL(`${name}/`, folder);
    // Git may change the line endings on Windows.
    const read = (file) => readFileSync(new URL(file, root), 'utf8').replaceAll('\r\n', '\n');
    const listing = readdirSync(root, { recursive: true })
      .map((file) => file.replaceAll('\\', '/'))
      .filter((file) => !isFolder(new URL(file, root)))
      .sort()
      .map((file) => `${sha256(read(file))}  ${file}\n`);
    expect(sha256(listing.join(''))).toBe(checksums[name]);
  },
);

const namesIn = (format) => names.filter((name) => name.startsWith(format));

it('has its six fixtures of format 1, five of format 2 and two of format 3', () => {
  expect([1, 2, 3].map((version) => namesIn(`format-${version}`).length)).toEqual([6, 5, 2]);
});

describe.each(namesIn('format-1'))('%s', (name) => {
  const read = (kind) => readFileSync(new URL(`${name}.${kind}.json`, folder), 'utf8');
  const game = getGame(JSON.parse(read('save')).game);
  const expected = JSON.parse(read('expected'));
  const viewsOf = (state) =>
    Object.fromEntries(game.players.map((player) => [player, game.view(state, player)]));

  // Later releases may add fields to a view, so these match what is listed and allow more.
  it.each([
    ['the save', () => loadMatch(game, read('save')).state],
    ['the parsed state', () => game.parseState(JSON.parse(read('state')))],
    ['the raw state', () => JSON.parse(read('state'))],
  ])('opens %s and plays on to the same end', (_, open) => {
    expect(viewsOf(open())).toMatchObject(expected.views);
    expect(game.legalMoves(open())).toEqual(expected.legalMoves);
    expect(viewsOf(expected.rest.reduce(game.reducer, open()))).toMatchObject(expected.finalViews);
  });
});

const expectedViews = (views, result) =>
  Object.fromEntries(
    Object.entries(views).map(([player, view]) => [player, expectedView(view, result)]),
  );

describe.each([...namesIn('format-2'), ...namesIn('format-3')])('%s', (name) => {
  const read = (kind) => readFileSync(new URL(`${name}.${kind}.json`, folder), 'utf8');
  const id = JSON.parse(read('save')).game;
  const game = id === topUp.id ? defineGame(topUp) : getGame(id);
  const expected = JSON.parse(read('expected'));
  // Ben left and scores most. It was stored unfinished, so it ends today, with Ann the best who stayed.
  if (name.endsWith('top-up.played-on')) {
    const { outcome, forfeits } = expected.finalResult;
    const winners = ['ann'];
    expected.finalResult = {
      winners,
      forfeits,
      outcome: { ...outcome, winners, reason: 'forfeit' },
    };
    for (const view of Object.values(expected.finalViews))
      view.outcome = expected.finalResult.outcome;
  }
  // An old raw match has its forfeits beside its state, until it has passed through the library.
  const admitted = (match) => rewindMatch(game, match, match.actions.length);
  const viewsOf = ({ state }) =>
    Object.fromEntries(game.players.map((player) => [player, game.view(state, player)]));

  it.each([
    ['the save', () => loadMatch(game, read('save'))],
    ['the raw match', () => JSON.parse(read('match'))],
  ])('opens %s and plays on to the same result', (_, open) => {
    const match = open();
    const last = expected.rest.reduce((each, action) => advanceMatch(game, each, action), match);
    expect({
      views: viewsOf(admitted(match)),
      forfeits: match.forfeits ?? [],
      result: matchResult(game, match),
      rest: expected.rest,
      finalViews: viewsOf(admitted(last)),
      finalResult: matchResult(game, last),
    }).toMatchObject({
      ...expected,
      views: expectedViews(expected.views, expected.result),
      result: expectedResult(expected.result),
      finalViews: expectedViews(expected.finalViews, expected.finalResult),
      finalResult: expectedResult(expected.finalResult),
    });
  });
});

it.each(namesIn('format-3'))('opens the raw state of %s and plays on to the same end', (name) => {
  const read = (kind) => JSON.parse(readFileSync(new URL(`${name}.${kind}.json`, folder), 'utf8'));
  const game = defineGame(topUp);
  const { rest, finalViews } = read('expected');
  const last = rest.reduce((state, action) => game.reducer(state, action), read('match').state);
  for (const player of game.players)
    expect(game.view(last, player)).toMatchObject(finalViews[player]);
});
