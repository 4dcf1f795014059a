import {
  type EscapeEvent,
  type EscapeExplanation,
  type EscapeOutcome,
  type EscapeRoundReport,
  type EscapeView,
  explainEscape,
} from 'standard-deck-rules';

/** What a language must say to explain Escape. */
export interface EscapeTeller {
  events(events: readonly EscapeEvent[]): string[];
  round(report: EscapeRoundReport): string[];
  ending(outcome: EscapeOutcome, explanation: EscapeExplanation): string[];
}

/** An action's events, with the reasons after a round's result and after the game's. */
export function escapeStory(
  teller: EscapeTeller,
  events: readonly EscapeEvent[],
  view: EscapeView,
): string[] {
  const explanation = explainEscape(view);
  const lines: string[] = [];
  let told = 0;
  for (const [index, event] of events.entries()) {
    const report = event.type === 'round-resolved' && explanation.rounds[event.round - 1];
    const ending = event.type === 'game-over' ? teller.ending(event.outcome, explanation) : [];
    const reasons = report ? teller.round(report) : ending;
    if (reasons.length === 0) continue;
    lines.push(
      ...teller.events(events.slice(told, index + 1)),
      ...reasons.map((reason) => `- ${reason}`),
    );
    told = index + 1;
  }
  return [...lines, ...teller.events(events.slice(told))];
}
