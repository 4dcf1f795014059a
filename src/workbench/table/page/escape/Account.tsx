import type { ReactElement } from 'react';
import type { EscapeRoundReport, EscapeTally, EscapeWorth } from 'standard-deck-rules';
import { CardChip } from '../Card';
import type { Naming } from '../naming';
import './account.css';
import {
  figure,
  headline,
  match,
  nearOf,
  reason,
  rivalOf,
  seatName,
  signed,
  story,
  type View,
} from './words';

function Line({
  laid,
  sabotage,
}: {
  readonly laid: EscapeWorth;
  readonly sabotage?: boolean;
}): ReactElement {
  const { card, worth } = laid;
  const taken = worth > 0 ? 'sabotage' : `sabotage, ${match(laid)}`;
  return (
    <li className={sabotage ? 'sabotage' : ''}>
      <CardChip card={card} /> <span>{sabotage ? taken : reason(laid)}</span>{' '}
      <b>{signed(sabotage ? -worth : worth)}</b>
    </li>
  );
}

function Tally({
  name,
  tally,
}: {
  readonly name: string;
  readonly tally: EscapeTally;
}): ReactElement {
  const { obstacle, rating, own, sabotage, value, margin, passed } = tally;
  return (
    <div className="tally" role="group" aria-label={name}>
      <h3>
        {name} at <CardChip card={obstacle} />
      </h3>
      <ul>
        {own.length === 0 && <li>no cards for this obstacle</li>}
        {own.map((laid) => (
          <Line key={laid.card} laid={laid} />
        ))}
        {sabotage.map((laid) => (
          <Line key={laid.card} laid={laid} sabotage />
        ))}
      </ul>
      <p className={passed ? 'passed' : 'failed'}>
        {passed
          ? `✓ ${value} beat ${rating}: margin ${margin}`
          : `✗ ${figure(value)} did not beat ${rating}`}
      </p>
    </div>
  );
}

interface Props {
  readonly view: View;
  readonly report: EscapeRoundReport;
  readonly naming: Naming;
}

/** What happened in one round, and why. */
export function Account({ view, report, naming }: Props): ReactElement {
  const [near, rival] = [nearOf(view), rivalOf(view)];
  return (
    <section className="panel account" aria-label={`Round ${report.round}`}>
      <div className="story">
        <h2>{naming.say(`Round ${report.round}: ${headline(view, report)}`)}</h2>
        <p>{naming.say(story(view, report))}</p>
      </div>
      <Tally name={seatName(view, naming, near)} tally={report.players[near]} />
      <Tally name={seatName(view, naming, rival)} tally={report.players[rival]} />
    </section>
  );
}
