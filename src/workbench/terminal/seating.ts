import { type AnyGameTypes, createRandom, type Game, startMatch } from 'standard-deck-rules';
import { menuGames } from '../common/games';
import { type Strength, strengthFor, strengthsOf } from '../common/opponents';
import { findGame } from '../common/catalogue';
import { english } from './english';
import { englishVoice } from './english-games';
import { readRules } from '../common/house-rules';
import type { Options } from './options';
import { complain } from '../common/problem';
import { pathOf, readSave, type Save } from './saves';
import type { Session } from './session';
import { capital, pick } from '../common/text';

type Setting = Pick<Session, 'screen' | 'language' | 'folder'>;

/** Asks until the person gives a choice's number or name. `null` if they leave instead. */
async function choose<Choice>(
  { screen, language }: Setting,
  question: string,
  choices: readonly Choice[],
  { label, find }: { label(choice: Choice): string; find(typed: string): Choice | undefined },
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

function refuseChoice(option: string, typed: string, choices: readonly string[]): never {
  return complain({ kind: 'bad-choice', option, typed, choices });
}

async function gameOf(
  { game: typed }: Options,
  setting: Setting,
): Promise<Game<AnyGameTypes> | null> {
  const ids = menuGames.map(({ id }) => id);
  if (typed !== undefined) return findGame(typed) ?? refuseChoice('--game', typed, ids);
  const { language } = setting;
  return choose(setting, language.whichGame, menuGames, {
    label: (game) => (language.voiceOf(game) ? game.name : `${game.name} (${language.inEnglish})`),
    find: findGame,
  });
}

/** The saved game, or a new deal. */
async function openingOf(options: Options, setting: Setting): Promise<Save | null> {
  if (options.resume) return readSave(pathOf(options.resume, setting.folder));
  const game = await gameOf(options, setting);
  if (!game) return null;
  const rules = readRules(game, options.rule ?? []);
  return { game, match: startMatch(game, { seed: options.seed, rules }), seat: game.players[0] };
}

/** Settles the game, seat and opponents, and asks what it must. `null` if the person leaves. */
export async function takeSeat(options: Options, setting: Setting): Promise<Session | null> {
  const opening = await openingOf(options, setting);
  if (!opening) return null;
  const { game, match } = opening;
  const { screen, language, folder } = setting;
  const ownVoice = language.voiceOf(game);
  const voice = ownVoice ?? englishVoice(game);

  const offered = strengthsOf(game);
  const nameOf = (each: Strength): string => language.strengths[each];
  const strength =
    options.opponents && offered.length > 0
      ? (pick(offered, options.opponents, nameOf) ??
        refuseChoice('--opponents', options.opponents, offered.map(nameOf)))
      : strengthFor(game, opening.strength);

  const find = (typed: string): string | undefined => pick(game.players, typed, voice.seat);
  const label = (player: string): string => capital(voice.seat(player));
  const seat = options.seat
    ? (find(options.seat) ?? refuseChoice('--seat', options.seat, game.players.map(voice.seat)))
    : (game.players.find((player) => player === opening.seat) ??
      (await choose(setting, language.whichSeat, game.players, { label, find })));
  if (seat === null) return null;

  if (!ownVoice) screen.say(language.onlyEnglish);
  return {
    game,
    seat,
    strength,
    language: ownVoice ? language : english,
    voice,
    screen,
    folder,
    luck: options.seed === undefined ? undefined : createRandom(`${options.seed}/luck`),
    match,
    isUnsaved: false,
    hasQuit: false,
  };
}
