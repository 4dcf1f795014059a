import { type ReactElement, type SubmitEvent, useRef, useState } from 'react';
import type { GameTypes } from 'standard-deck-rules';
import { openRoom } from 'standard-deck-rules/colyseus/client';
import { forPlayers, playerCountsOf } from '../../../common/catalogue';
import { usualRules } from '../dealing';
import { ChosenGame, GameChoice } from '../frame/GameChoice';
import { Header } from '../frame/Header';
import { HouseRules, rulesIn } from '../frame/HouseRules';
import { HowToPlay } from '../frame/HowToPlay';
import type { Kit } from '../kit';
import { kitOf, kits } from '../kits';
import { dealRefusal, refusalSentence } from '../refusals';
import { namedGame } from '../sitting';
import { NameField } from './NameField';
import { hosts, site } from './site';
import { duration } from './words';

const offered = namedGame ? [kitOf(namedGame)] : kits;
const turnTimes = [...new Set([15, 30, 60, 120, 300, 86_400, site.turnSeconds])]
  .filter((seconds) => seconds > 0)
  .sort((one, other) => one - other);

/** The form that makes a table. */
export function NewTable({ onMade }: { readonly onMade: (id: string) => void }): ReactElement {
  const [chosen, setChosen] = useState(offered[0] as Kit);
  const [kit, setKit] = useState(chosen);
  const [isAsking, setAsking] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [rulesShown, setRulesShown] = useState<GameTypes['rules'] | null>(null);
  const fields = useRef<HTMLFormElement>(null);
  const { game } = kit;
  const counts = namedGame ? [] : playerCountsOf(game);
  const readForm = (): FormData => new FormData(fields.current ?? undefined);
  const readRules = (): GameTypes['rules'] => ({
    ...usualRules(game),
    ...rulesIn(readForm(), kit),
  });

  function choose(next: Kit): void {
    setChosen(next);
    setKit(next);
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (isAsking) return;
    try {
      // The host's refusal would not say which rule is at fault.
      game.setup({ rules: readRules() });
    } catch (error) {
      setRefusal(dealRefusal(kit, error));
      return;
    }
    setAsking(true);
    const seconds = game.players.length > 1 ? Number(readForm().get('turn')) : 0;
    openRoom(hosts, game.id, { rules: readRules(), turnSeconds: seconds || undefined }).then(
      onMade,
      (error: unknown) => {
        setAsking(false);
        setRefusal(`The table was not made. ${refusalSentence(error)}`);
      },
    );
  }

  return (
    <>
      <Header title="Make a table">{null}</Header>
      <main className="lobby" tabIndex={-1}>
        <form ref={fields} className="new-game" onSubmit={submit} onChange={() => setRefusal(null)}>
          {offered.length > 1 && (
            <GameChoice
              kits={offered.map((each) => (each === chosen ? kit : each))}
              chosen={kit}
              onChoose={choose}
            />
          )}
          <div className="settings">
            <ChosenGame kit={kit} />
            <NameField />
            {counts.length > 0 && (
              <label className="typed">
                Players
                <select
                  value={game.players.length}
                  onChange={({ target }) =>
                    setKit(kitOf(forPlayers(chosen.game, Number(target.value))))
                  }
                >
                  {counts.map((count) => (
                    <option key={count}>{count}</option>
                  ))}
                </select>
              </label>
            )}
            <label className="typed" hidden={game.players.length === 1}>
              Time for a turn
              <select name="turn" defaultValue={site.turnSeconds}>
                {turnTimes.map((seconds) => (
                  <option key={seconds} value={seconds}>
                    {duration(seconds)}
                  </option>
                ))}
                <option value={0}>No limit</option>
              </select>
            </label>
            <HouseRules key={chosen.game.id} kit={kit} initial={usualRules(game)} />
            <div className="deal">
              {refusal && (
                <p className="notice danger" role="alert">
                  {refusal}
                </p>
              )}
              <button type="button" onClick={() => setRulesShown(readRules())}>
                Rules
              </button>
              <button className="primary" aria-disabled={isAsking}>
                Make the table
              </button>
            </div>
          </div>
        </form>
      </main>
      {rulesShown && <HowToPlay kit={kit} rules={rulesShown} onClose={() => setRulesShown(null)} />}
    </>
  );
}
