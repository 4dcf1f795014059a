// A Redux Toolkit slice for Crisis in 4D.
import { createSelector, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import {
  type CrisisAction,
  crisisIn4D as game,
  type CrisisPlayer,
  type CrisisState,
  type Refusal,
} from 'standard-deck-rules';

export interface TableState {
  state: CrisisState | null;
  refusal: Refusal | null;
}

const initialState: TableState = { state: null, refusal: null };

export const table = createSlice({
  name: 'table',
  initialState,
  reducers: {
    // An unseeded deal is impure, so it happens outside: `dispatch(dealt(game.setup()))`.
    dealt: (_, { payload }: PayloadAction<CrisisState>) => ({ state: payload, refusal: null }),

    // The game's action travels as the payload of the app's own. The library accepts the draft.
    acted(slice, { payload }: PayloadAction<CrisisAction>) {
      if (!slice.state) return;
      slice.refusal = game.whyIllegal(slice.state, payload);
      if (!slice.refusal) slice.state = game.reducer(slice.state, payload);
    },
  },
  selectors: {
    // Memoised, because each call of `view` makes a new object.
    selectView: createSelector(
      [(slice: TableState) => slice.state, (_: TableState, player: CrisisPlayer) => player],
      (state, player) => state && game.view(state, player),
    ),
  },
});
