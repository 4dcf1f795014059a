import { type ReactElement, useId } from 'react';
import type { Card, CrisisAction, CrisisTypes } from 'standard-deck-rules';
import { CardButton, CardFace } from '../Card';
import { HandPanel, type Prompt } from '../HandPanel';
import type { BoardProps } from '../kit';
import { MoveButton } from '../MoveButton';
import type { Naming } from '../naming';
import { keyboardRef } from '../keyboard';
import { refusalSentence, refusalToYou } from '../refusals';
import { useFatal } from '../useFatal';
import { howLeft } from '../wording';
import './hand.css';
import { warningOf, whyItWins } from './warnings';
import { asked, doomed, whyOut } from './words';

type Props = BoardProps<CrisisTypes> & { readonly canMove: boolean; readonly naming: Naming };

function idlePrompt({ view, events, over }: Props): Prompt {
  const left = howLeft(view, view.viewer);
  if (left) return { text: `You ${left}.` };
  if (over) return { text: 'Your game is over.' };
  const out = whyOut(view, events, view.viewer);
  if (out) return { text: `${out} The others play on.` };
  const rival = view.activePlayers.find((player) => player !== view.viewer);
  return { text: rival ? `The ${rival} is thinking…` : 'One moment…' };
}

function promptToMove({ game, view }: Props): Prompt {
  const canEnd =
    view.phase === 'turn' && view.legalMoves.some((move) => whyItWins(game, view, move));
  return view.mustJump && canEnd
    ? { text: 'Day 10! Jump or end the game this turn, or be caught.', tone: 'danger' }
    : asked(view);
}

export function Hand(props: Props): ReactElement {
  const { game, view, over, canMove, draft, onDraft, onAct } = props;
  const { say } = props.naming;
  const id = useId();
  const { isFatal, isLost } = useFatal(game, view);
  const player = view.viewer;
  const chosen = draft && draft.type !== 'pass' ? draft.card : null;
  const play = (card: Card): CrisisAction => ({ type: 'play', player, card });
  const lost = canMove && isLost();
  const prompt = canMove ? promptToMove(props) : idlePrompt(props);

  function fatalMark(card: Card): string | null {
    const uses = view.legalMoves.filter((move) => move.type !== 'pass' && move.card === card);
    if (uses.length > 0 && uses.every(isFatal)) return 'Fatal';
    return uses.some((move) => move.type === 'play' && isFatal(move)) ? 'Fatal to play' : null;
  }

  function pick(card: Card): ReactElement {
    const refusal = game.whyIllegal(view, play(card));
    const mark = fatalMark(card);
    return (
      <div key={card}>
        <CardButton
          card={card}
          chosen={card === chosen}
          barred={refusal ? say(refusalToYou(refusal)) : undefined}
          describedBy={mark ? id + card : undefined}
          onClick={() => onDraft(card === chosen ? null : play(card))}
        />
        {mark && (
          <span className="stamp fatal" id={id + card}>
            <span aria-hidden>{'☠\uFE0E '}</span>
            {mark}
          </span>
        )}
      </div>
    );
  }

  function choice(action: CrisisAction): ReactElement {
    const refusal = game.whyIllegal(view, action);
    if (refusal) return <p className="refused">{say(refusalSentence(refusal))}</p>;
    const { danger, text } = warningOf(game, view, action, isFatal(action));
    return (
      <>
        <MoveButton
          label={say(game.describeAction(view, action))}
          danger={danger}
          primary={action.type === draft?.type}
          describedBy={id + action.type}
          onClick={() => onAct(action)}
        />
        <small id={id + action.type}>
          {lost ? 'Fatal, but nothing else would win either.' : say(text)}
        </small>
      </>
    );
  }

  const pass = view.legalMoves.find((move) => move.type === 'pass');
  const decline: CrisisAction | null =
    pass ?? (chosen && { type: 'discard', player, card: chosen });

  return (
    <HandPanel
      prompt={lost ? doomed(view) : { ...prompt, text: say(prompt.text) }}
      decision={canMove ? view.actionCount : null}
    >
      <div className="controls">
        <div className="hand" ref={keyboardRef}>
          {view.hand.map((card) => (canMove ? pick(card) : <CardFace key={card} card={card} />))}
        </div>
        {/* Each kind of move has a place of its own, so that no button moves as cards are chosen. */}
        {!over && !view.players[player].knockedOutBy && (
          <div className="moves">
            <div aria-live="polite">{canMove && chosen && choice(play(chosen))}</div>
            <div>{canMove && decline && choice(decline)}</div>
          </div>
        )}
      </div>
    </HandPanel>
  );
}
