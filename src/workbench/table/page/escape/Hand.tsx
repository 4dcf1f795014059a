import { type ReactElement, useId } from 'react';
import type { EscapeAction, EscapeExplanation, EscapeTypes } from 'standard-deck-rules';
import { CardFace } from '../Card';
import { HandPanel, type Prompt } from '../HandPanel';
import type { BoardProps } from '../kit';
import { MoveButton } from '../MoveButton';
import type { Naming } from '../naming';
import { keyboardRef } from '../keyboard';
import { refusalSentence } from '../refusals';
import { useFatal } from '../useFatal';
import { nothingSaves } from '../wording';
import { Forecast } from './Forecast';
import './hand.css';
import { HandCard } from './HandCard';
import { rivalOf } from './words';

type Props = BoardProps<EscapeTypes> & {
  readonly facts: EscapeExplanation;
  readonly naming: Naming;
};

function prompt({ view, facts, naming }: Props, canMove: boolean): Prompt {
  if (!canMove) {
    return {
      text: naming.say(`${view.commitment ? 'Committed. ' : ''}The ${rivalOf(view)} is thinking…`),
    };
  }
  const draws = view.rules.refillHands ? 'Hands refill.' : 'None are drawn.';
  const text =
    view.hand.length === 0
      ? 'Your turn. You have no cards left.'
      : `Choose up to ${facts.mostCards} cards. ${view.round === facts.roundCount ? 'Last round!' : draws}`;
  return { text, tone: 'ready' };
}

export function Hand(props: Props): ReactElement {
  const { game, view, facts, over, draft, onDraft, onAct, naming } = props;
  const forecast = useId();
  const { isFatal, isLost } = useFatal(game, view);
  if (over) {
    const text = `The game is over. ${view.hand.length > 0 ? 'You kept:' : 'You kept no cards.'}`;
    return (
      <HandPanel prompt={{ text }} decision={null}>
        <div className="hand">
          {view.hand.map((card) => (
            <CardFace key={card} card={card} />
          ))}
        </div>
      </HandPanel>
    );
  }

  const { own, against } = view.commitment ?? draft ?? { own: [], against: [] };
  const action: EscapeAction = {
    type: 'commit',
    player: view.viewer,
    round: view.round,
    own,
    against,
  };
  const canMove = view.legalMoves.length > 0;
  const refusal = canMove ? game.whyIllegal(view, action) : null;
  const legal = canMove && !refusal;
  const fatal = legal && isFatal(action);
  const warning = fatal && (isLost() ? nothingSaves : 'Fatal: you cannot win after this.');

  return (
    <HandPanel prompt={prompt(props, canMove)} decision={canMove ? view.round : null}>
      <div className="controls">
        <div className="hand" ref={keyboardRef}>
          {facts.hand.map((worths) => (
            <HandCard
              game={game}
              key={worths.own.card}
              view={view}
              worths={worths}
              action={action}
              onDraft={canMove ? onDraft : undefined}
            />
          ))}
        </div>
        <div className="moves">
          {view.commitment && <p>Your move: {naming.say(game.describeAction(view, action))}.</p>}
          {refusal && <p className="refused">{naming.say(refusalSentence(refusal))}</p>}
          {legal && (
            <>
              <Forecast
                game={game}
                id={forecast}
                view={view}
                facts={facts}
                action={action}
                warning={warning || null}
                naming={naming}
              />
              <MoveButton
                label={naming.say(game.describeAction(view, action))}
                danger={fatal ? 'fatal' : null}
                primary={own.length + against.length > 0 || view.hand.length === 0}
                describedBy={forecast}
                onClick={() => onAct(action)}
              />
            </>
          )}
        </div>
      </div>
    </HandPanel>
  );
}
