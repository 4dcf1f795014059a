import type { GameAction } from '../core/types';
import { asMessage } from '../input/message';
import type { Breach } from './breach';
import type { LawId } from './law-ids';

/**
 * What {@link checkGame} throws. Its message is one short line, which leaves the long `save` to the
 * field. Its `cause` is the game's own error, if it threw one.
 *
 * @category Testing
 */
export class BrokenLawError extends Error {
  /** The law that was broken. */
  readonly law: LawId;
  /** What went wrong: the message, without the law, the action and the viewer. */
  readonly fault: string;
  /**
   * For `loadMatch`: the position at which the law breaks. If the deal is at fault, loading it
   * throws. It is `null` only if the game could not even shuffle a deck.
   */
  readonly save: string | null;
  /** The action to try at that position, if it takes one to break the law. */
  readonly action: GameAction | undefined;
  /** Who is shown the fault, if it matters. */
  readonly viewer: string | undefined;

  /** @hidden */
  constructor(id: string, breach: Breach, save: string | null) {
    const { law, fault, index, action, viewer, cause } = breach;
    const parts = [
      `${id} breaks the law "${law}": ${fault}`,
      action && `Action: ${JSON.stringify(action)}`,
      viewer && `Viewer: ${viewer}`,
      save && `See the error's save, after ${index} ${index === 1 ? 'action' : 'actions'}`,
    ];
    super(asMessage(parts.filter(Boolean).join('. ')));
    if (cause !== undefined) Object.defineProperty(this, 'cause', { value: cause });
    this.name = 'BrokenLawError';
    this.law = law;
    this.fault = asMessage(fault);
    this.save = save;
    this.action = action;
    this.viewer = viewer;
  }
}
