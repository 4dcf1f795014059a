import { type ReactElement, useState } from 'react';
import { type Game, saveMatch, startMatch } from 'standard-deck-rules';
import { crisisKit } from './crisis/kit';
import { escapeKit } from './escape/kit';
import { capitalized } from './kit';
import type { Session } from './session';
import { strengths } from './thinking';

const kits = [crisisKit, escapeKit];
const manners = { easy: 'plays at random', normal: 'uses rules of thumb', hard: 'searches ahead' };

interface Props {
  readonly last: Session | null;
  readonly onStart: (session: Session) => void;
}

export function NewGame({ last, onStart }: Props): ReactElement {
  const [kit, setKit] = useState(kits.find(({ game }) => game === last?.game) ?? crisisKit);
  const game: Game = kit.game;

  // The deal happens here, in a handler: StrictMode would run an initialiser twice.
  function deal(form: FormData): void {
    const rules = Object.fromEntries(kit.houseRules.map(({ rule }) => [rule, form.has(rule)]));
    onStart({
      game,
      save: saveMatch(game, startMatch(game, { rules })),
      seat: String(form.get('seat')),
      strength: strengths.find((strength) => strength === form.get('strength')) ?? 'normal',
    });
  }

  return (
    <main>
      <form className="new-game panel" action={deal}>
        <fieldset className="games">
          <legend>Game</legend>
          {kits.map((each) => (
            <label key={each.game.id}>
              <input
                type="radio"
                name="game"
                checked={each === kit}
                onChange={() => setKit(each)}
              />
              <span>
                <b>{each.game.name}</b>
                <small>{each.blurb}</small>
              </span>
            </label>
          ))}
        </fieldset>
        <fieldset key={`${game.id} seats`}>
          <legend>Your side</legend>
          {game.players.map((player, index) => (
            <label key={player}>
              <input type="radio" name="seat" value={player} defaultChecked={index === 0} />
              {capitalized(player)}
            </label>
          ))}
        </fieldset>
        <fieldset>
          <legend>The bots</legend>
          {strengths.map((strength) => (
            <label key={strength}>
              <input
                type="radio"
                name="strength"
                value={strength}
                defaultChecked={strength === (last?.strength ?? 'normal')}
              />
              <span>
                {capitalized(strength)}
                <small>{manners[strength]}</small>
              </span>
            </label>
          ))}
        </fieldset>
        <fieldset key={game.id} className="house-rules">
          <legend>House rules</legend>
          {kit.houseRules.map(({ rule, label }) => (
            <label key={rule}>
              <input type="checkbox" name={rule} />
              {label}
            </label>
          ))}
        </fieldset>
        <button className="primary">Deal</button>
      </form>
    </main>
  );
}
