import type { ReactElement } from 'react';
import type { GameTypes } from 'standard-deck-rules';
import { goalOf, type Kit } from '../kit';
import { Dialog } from './Dialog';

interface Props {
  readonly kit: Kit;
  readonly rules: GameTypes['rules'];
  readonly onClose: () => void;
}

/** A line for each rule that is switched on, or changed, or offered as a number or a word. */
function inForce({ game, houseRules }: Kit, rules: GameTypes['rules']): string[] {
  return Object.entries(rules).flatMap(([name, value]) => {
    const label = houseRules.find(({ rule }) => rule === name)?.label;
    const isUsual = String(value) === String(game.defaultRules[name]);
    if (isUsual && (label === undefined || value === false)) return [];
    if (value === true) return label ?? name;
    return `${label ?? name}: ${value === false ? 'no' : [value].flat().join(', ')}`;
  });
}

export function HowToPlay({ kit, rules, onClose }: Props): ReactElement {
  const houseRules = inForce(kit, rules);
  const sections = [
    ...(typeof kit.howToPlay === 'function' ? kit.howToPlay(rules) : kit.howToPlay),
    { heading: 'House rules in force', lines: houseRules.length > 0 ? houseRules : ['None.'] },
  ];
  return (
    <Dialog title={`How to play ${kit.game.name}`} onClose={onClose}>
      <p className="goal">
        <b>Goal:</b> {goalOf(kit, rules)}
      </p>
      {sections.map(({ heading, lines }) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <ul>
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}
