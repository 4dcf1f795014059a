import { existsSync } from 'node:fs';
import { createRandom, type Game, startMatch } from 'standard-deck-rules';
import { type Level, levels } from 'standard-deck-rules/bots';
import { fileNamed } from '../command/game-file';
import { isPath, type LoadedGame, loadGame } from '../command/load-game';
import { readModelFile } from '../command/read-bots';
import { botKinds, levelFor } from '../common/bots';
import { menuGames } from '../common/games';
import { findGame, nearestGame } from '../common/catalogue';
import { english } from './english';
import { englishVoice } from './english-games';
import { readRules } from '../common/house-rules';
import type { Options } from './options';
import { refuseChoice } from '../common/problem';
import { openSoloRoom } from '../common/solo-room';
import { pathOf, readSave, type Save } from './saves';
import type { Session } from './session';
import { capital, pick } from '../common/text';

type Setting = Pick<Session, 'screen' | 'language' | 'folder'>;

/** Asks until the person gives a choice's number or name. `null` if they leave instead. */
async function choose<Choice>(
  { screen, language }: Setting,
  question: string,
  choices: readonly Choice[],
  {
    label,
    find,
  }: { label: (choice: Choice) => string; find: (typed: string) => Choice | undefined },
): Promise<Choice | null> {
  screen.say(question, ...choices.map((choice, index) => `  ${index + 1}  ${label(choice)}`));
  for (;;) {
    const typed = await screen.ask('> ');
    if (typed === null) return null;
    if (pick(['quit'], typed.replace(/^\//, ''), () => language.commands.quit.word)) return null;
    const choice = /^\d+$/.test(typed) ? choices[Number(typed) - 1] : find(typed);
    if (choice !== undefined) return choice;
    screen.say(language.chooseFrom(choices.length));
  }
}

/** The game that the options name, or else the one that the person picks. */
async function gameOf(options: Options, setting: Setting): Promise<LoadedGame | null> {
  const { language, folder } = setting;
  const picked = async (): Promise<Game | null> =>
    choose(setting, language.whichGame, menuGames, {
      label: (game) =>
        language.voiceOf(game) ? game.name : `${game.name} (${language.inEnglish})`,
      find: findGame,
    });
  const typed = options.game ?? (await picked())?.id;
  if (typed === undefined) return null;
  if (!isPath(typed) && !findGame(typed)) {
    const ids = menuGames.map(({ id }) => id);
    refuseChoice('--game', typed, ids, fileNamed(typed) ?? nearestGame(typed));
  }
  const players = options.players === undefined ? undefined : Number(options.players);
  return loadGame(isPath(typed) ? pathOf(typed, folder) : typed, { ...options, players });
}

/** The saved game, or a new deal. */
async function openingOf(
  options: Options,
  setting: Setting,
): Promise<(Save & Pick<Session, 'source'>) | null> {
  const save = options.resume && pathOf(options.resume, setting.folder);
  if (save && !options.game) return readSave(save);
  const loaded = await gameOf(options, setting);
  if (!loaded) return null;
  const { game } = loaded;
  const source = loaded.source.compiled ? loaded.source : undefined;
  if (save) return { ...(await readSave(save, game)), source };
  const rules = readRules(game, options.rule ?? []);
  const match = startMatch(game, { seed: options.seed, rules });
  return { game, match, seat: game.players[0], source };
}

/** Who plays the other seats: as `--opponents` or `--bots` says, or as in the save. */
async function opponentsOf(
  { opponents, bots }: Options,
  { game, strength }: Save,
  { language, folder }: Setting,
): Promise<Pick<Session, 'level' | 'trained'>> {
  const typed = bots ?? opponents;
  if (!typed || game.players.length === 1) return { level: levelFor(strength) };
  const nameOf = (level: Level): string => language.levels[level];
  const named = pick(levels, typed, nameOf) ?? pick(botKinds, typed);
  if (named) return { level: levelFor(named) };
  const path = pathOf(typed, folder);
  if (!bots || (!isPath(bots) && !existsSync(path)))
    refuseChoice(bots ? '--bots' : '--opponents', typed, levels.map(nameOf));
  return { level: levelFor(strength), trained: { model: await readModelFile(game, path), path } };
}

/** Settles the game, seat and opponents, and asks what it must. `null` if the person leaves. */
export async function openSession(options: Options, setting: Setting): Promise<Session | null> {
  const opening = await openingOf(options, setting);
  if (!opening) return null;
  const { game, match } = opening;
  const { screen, language, folder } = setting;
  const ownVoice = language.voiceOf(game);
  const voice = ownVoice ?? englishVoice(game);

  const opponents = await opponentsOf(options, opening, setting);
  const find = (typed: string): string | undefined => pick(game.players, typed, voice.seat);
  const label = (player: string): string => capital(voice.seat(player));
  const seat = options.seat
    ? (find(options.seat) ?? refuseChoice('--seat', options.seat, game.players.map(voice.seat)))
    : (game.players.find((player) => player === opening.seat) ??
      (await choose(setting, language.whichSeat, game.players, { label, find })));
  if (seat === null) return null;

  if (!ownVoice) screen.say(language.onlyEnglish);
  const luck = options.seed === undefined ? undefined : createRandom(`${options.seed}/luck`);
  return {
    game,
    seat,
    ...opponents,
    source: opening.source,
    language: ownVoice ? language : english,
    voice,
    screen,
    folder,
    luck,
    ...openSoloRoom(game, seat, opponents.level, { match, seed: luck?.().toString() }),
    isUnsaved: false,
    hasQuit: false,
  };
}
