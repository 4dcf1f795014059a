import { type ReactElement, type SubmitEvent, useRef, useState } from 'react';
import { type GameTypes, hasCode } from 'standard-deck-rules';
import { playerLabel } from '../../common/words';
import { deal, usualRules } from './dealing';
import { report } from './faults/report';
import { capital } from '../../common/text';
import type { Kit } from './kit';
import { kits } from './kits';
import './newGame.css';
import { ChosenGame, GameChoice } from './frame/GameChoice';
import { HouseRules, rulesIn } from './frame/HouseRules';
import { HowToPlay } from './frame/HowToPlay';
import { opponentFor, opponentsOf } from './opponents';
import { dealRefusal } from './refusals';
import { firstKit, nextRules, type Session } from './session';
import { namedGame } from './sitting';

const manners = {
  easy: 'plays like a beginner',
  normal: 'plays a sound game',
  hard: 'plays its best',
  model: 'plays by your model file',
};

/** What the form held for a game when the person turned to another. */
interface Settings {
  readonly seat: unknown;
  readonly rules: GameTypes['rules'];
}

interface Props {
  readonly last: Session | undefined;
  readonly onStart: (session: Session) => void;
}

/** The form for a deal. It starts with the last game's seat, opponents and house rules. */
export function NewGame({ last, onStart }: Props): ReactElement {
  const [kit, setKit] = useState(
    last?.kit ?? kits.find(({ game }) => game === namedGame) ?? firstKit,
  );
  const [refusal, setRefusal] = useState<string | null>(null);
  const [rulesShown, setRulesShown] = useState<GameTypes['rules'] | null>(null);
  const fields = useRef<HTMLFormElement>(null);
  const { game } = kit;
  const [left, setLeft] = useState(new Map<Kit, Settings>());
  const [wanted, setWanted] = useState(last?.strength);
  const { seat, rules } =
    left.get(kit) ??
    (last?.kit === kit
      ? { seat: last.seat, rules: nextRules(last) }
      : { seat: game.players[0], rules: usualRules(game) });
  const offered = opponentsOf(game);
  const readForm = (): FormData => new FormData(fields.current ?? undefined);

  function turnTo(next: Kit): void {
    const form = readForm();
    setLeft(new Map(left).set(kit, { seat: form.get('seat'), rules: rulesIn(form, kit) }));
    setKit(next);
  }

  // The deal happens here, in a handler: StrictMode would run an initialiser twice.
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = readForm();
    try {
      onStart({
        kit,
        match: deal(game, rulesIn(form, kit)),
        seat: form.get('seat') as string,
        strength: opponentFor(game, form.get('strength')),
      });
    } catch (error) {
      if (!hasCode(error, 'invalid-options')) report(error);
      setRefusal(dealRefusal(kit, error));
    }
  }

  return (
    <>
      <form ref={fields} className="new-game" onSubmit={submit} onChange={() => setRefusal(null)}>
        {/* The last game may have come from a file, and be for another number of players. */}
        <GameChoice
          kits={[...new Set([...kits, last?.kit ?? kit])]}
          chosen={kit}
          onChoose={turnTo}
        />
        <div className="settings">
          <ChosenGame kit={kit} />
          <fieldset
            key={`${game.id} seats`}
            className="your-side"
            hidden={game.players.length === 1}
          >
            <legend>Your side</legend>
            {game.players.map((player) => (
              <label key={player}>
                <input type="radio" name="seat" value={player} defaultChecked={player === seat} />
                {playerLabel(game, player)}
              </label>
            ))}
          </fieldset>
          {offered.length > 0 && (
            <fieldset>
              <legend>The bots</legend>
              {offered.map((strength) => (
                <label key={strength}>
                  <input
                    type="radio"
                    name="strength"
                    value={strength}
                    checked={strength === opponentFor(game, wanted)}
                    onChange={() => setWanted(strength)}
                  />
                  <span>
                    {capital(strength)}
                    <small>{manners[strength]}</small>
                  </span>
                </label>
              ))}
            </fieldset>
          )}
          <HouseRules key={game.id} kit={kit} initial={rules} />
          <div className="deal">
            {refusal && (
              <p className="notice danger" role="alert">
                {refusal}
              </p>
            )}
            <button type="button" onClick={() => setRulesShown(rulesIn(readForm(), kit))}>
              Rules
            </button>
            <button className="primary">Deal</button>
          </div>
        </div>
      </form>
      {rulesShown && <HowToPlay kit={kit} rules={rulesShown} onClose={() => setRulesShown(null)} />}
    </>
  );
}
