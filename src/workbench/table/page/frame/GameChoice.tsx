import type { ReactElement } from 'react';
import { isBuiltIn } from '../../../common/game-kinds';
import type { Kit } from '../kit';
import { ownGame } from '../sitting';
import './gameChoice.css';

interface Shelf {
  readonly legend: string;
  readonly isBrief: boolean;
  readonly shelf: readonly Kit[];
}

function shelvesOf(kits: readonly Kit[]): Shelf[] {
  const ours = kits.filter(({ game }) => game !== ownGame);
  return [
    { legend: 'Your game', isBrief: false, shelf: kits.filter(({ game }) => game === ownGame) },
    { legend: 'Originals', isBrief: false, shelf: ours.filter(({ game }) => isBuiltIn(game)) },
    {
      legend: 'Classics and variants',
      isBrief: true,
      shelf: ours.filter(({ game }) => !isBuiltIn(game)),
    },
  ].filter(({ shelf }) => shelf.length > 0);
}

interface Props {
  readonly kits: readonly Kit[];
  readonly chosen: Kit;
  readonly onChoose: (kit: Kit) => void;
}

/** The menu of games, as part of a form. */
export function GameChoice({ kits, chosen, onChoose }: Props): ReactElement {
  return (
    <div className="shelves">
      {shelvesOf(kits).map(({ legend, isBrief, shelf }) => (
        <fieldset key={legend} className={isBrief ? 'examples' : 'games'}>
          <legend>{legend}</legend>
          {shelf.map((each) => (
            <label key={each.game.id}>
              <input
                type="radio"
                name="game"
                value={each.game.id}
                checked={each === chosen}
                onChange={() => onChoose(each)}
              />
              <span>
                <b>{each.game.name}</b>
                {!isBrief && <small>{each.blurb}</small>}
              </span>
            </label>
          ))}
        </fieldset>
      ))}
    </div>
  );
}

/** Heads the settings of the game that is chosen. */
export function ChosenGame({ kit }: { readonly kit: Kit }): ReactElement {
  return (
    <div className="chosen-game">
      <h2>{kit.game.name}</h2>
      <small>{kit.blurb}</small>
    </div>
  );
}
