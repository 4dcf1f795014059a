import { isNested, show, tagOf } from '../../input/untrusted';
import { matchLog } from '../../match/match';
import { loadMatch, saveMatch } from '../../match/save';
import { saveOf } from '../play';
import { difference, pick, viaJson } from '../values';
import { finding, findingOrError, type Law } from './law';

export const resultsAreJson: Law = {
  id: 'results-are-json',
  check(moment) {
    const { game, state, action, viewers, random } = moment;
    const viewer = action?.player ?? pick(viewers, random);
    const view = game.view(state, viewer);
    const fault = notJson(state, 'state') ?? notJson(view, 'view');
    if (fault || !action) return finding('a result is not plain JSON', fault, { viewer });
    moment.tried = action;
    return finding(
      'a result is not plain JSON',
      notJson(game.events(state, action, viewer), 'events') ??
        notJson(game.preview(view, action), 'preview'),
      { action, viewer },
    );
  },
};

/** Words the first part of a value that JSON would lose or change. A field may be `undefined`. */
function notJson(value: unknown, path: string, depth = 0): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (Number.isFinite(value)) return undefined;
  const isList = Array.isArray(value);
  if (!isNested(value) || !(isList || tagOf(value) === 'Object'))
    return `${path} is ${show(value)}`;
  if (depth > 100) return `${path.slice(0, 60)}… holds itself`;
  for (const [key, part] of Object.entries(value)) {
    const fault = (isList || part !== undefined) && notJson(part, `${path}.${key}`, depth + 1);
    if (fault) return fault;
  }
  return undefined;
}

export const statesSurviveJson: Law = {
  id: 'states-survive-json',
  check: ({ game, state, action, next, meter }) =>
    findingOrError('a trip through JSON and parseState gives another game', () => {
      meter.charge(4);
      const parsed = game.parseState(viaJson(state));
      return (
        difference('state', parsed, state) ??
        (action && difference('the next state', game.reducer(parsed, viaJson(action)), next))
      );
    }),
};

export const savesReplay: Law = {
  id: 'saves-replay',
  check(moment) {
    const { engine, played, index, state, viewers, random, meter } = moment;
    const { game } = engine;
    const save = saveOf(moment, played, index);
    meter.charge(5 + index);
    return findingOrError('a save loads as another game', () => {
      const match = loadMatch(game, save);
      const viewer = pick(viewers, random);
      const [before, action] = [played.states[index - 1], played.actions[index - 1]];
      const events = before && action && game.events(before, action, viewer);
      const again = JSON.parse(saveMatch(game, match)) as { actions: unknown };
      return (
        difference('state', match.state, state) ??
        difference('actions', again.actions, match.actions) ??
        difference('the last of the log', matchLog(game, match, viewer)[index - 1], events)
      );
    });
  },
};
