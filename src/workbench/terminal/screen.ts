import type { Language } from './language';
import { printable } from 'standard-deck-rules/text';
import { folded } from '../common/text';

/** All that the game needs of a terminal. A test gives it a script instead. */
export interface Io {
  write(line: string): void;
  /** For the reason why a game cannot start. */
  warn(line: string): void;
  /** The next line, or `null` at the end of the input. */
  read(prompt: string): Promise<string | null>;
}

/** The one way to the person, so that nothing reaches them without `printable`. */
export class Screen {
  constructor(private readonly io: Io) {}

  say(...lines: readonly string[]): void {
    for (const line of lines) this.io.write(printable(line));
  }

  warn(...lines: readonly string[]): void {
    for (const line of lines) this.io.warn(printable(line));
  }

  /** The next line that is not blank, trimmed, or `null` at the end of the input. */
  async ask(prompt: string): Promise<string | null> {
    for (;;) {
      const line = await this.io.read(printable(prompt));
      if (line?.trim() !== '') return line?.trim() ?? null;
    }
  }

  /** Asks until it gets a yes or a no. The end of the input is a no. */
  async confirm(question: string, { yesOrNo }: Language): Promise<boolean> {
    this.say(question);
    for (;;) {
      const answer = folded((await this.ask(yesOrNo.prompt)) ?? 'no');
      if (['y', 'yes', ...yesOrNo.yes].includes(answer)) return true;
      if (['n', 'no', ...yesOrNo.no].includes(answer)) return false;
    }
  }
}
