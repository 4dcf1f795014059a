import type { ReactElement } from 'react';
import { isBuiltIn } from '../../../common/opponents';
import type { Kit } from '../kit';
import { ownGame } from '../sitting';

interface Shelf {
  readonly legend: string;
  readonly isBrief: boolean;
  readonly shelf: readonly Kit[];
}

function shelvesOf(kits: readonly Kit[]): Shelf[] {
  if (kits.length === 1) return [{ legend: 'Game', isBrief: false, shelf: kits }];
  const ours = kits.filter(({ game }) => game !== ownGame);
  return [
    { legend: 'Your game', isBrief: false, shelf: kits.filter(({ game }) => game === ownGame) },
    { legend: 'Game', isBrief: false, shelf: ours.filter(({ game }) => isBuiltIn(game)) },
    {
      legend: 'Or an example of a defined game',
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
export function GameChoice({ kits, chosen, onChoose }: Props): ReactElement[] {
  return shelvesOf(kits).map(({ legend, isBrief, shelf }) => (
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
      {isBrief && shelf.includes(chosen) && <small className="blurb">{chosen.blurb}</small>}
    </fieldset>
  ));
}
