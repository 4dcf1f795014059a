import { fieldsOf } from '../common/fields';

/** In the head of every report. */
export const generator = '<meta name="generator" content="standard-deck-rules playtest">';

/** Whether a text is one of the kinds of file that the command writes. */
export const isKind = {
  save: (text: string): boolean => fieldsOf(text).format === 'standard-deck-rules/match',
  model(text: string): boolean {
    const { format, game, games, network } = fieldsOf(text);
    return Number.isInteger(format) && Number.isInteger(games) && !!game && !!network;
  },
  report(text: string): boolean {
    const opening = /^\s*<!doctype html>(\s*<(html|head|meta)\b[^>]*>)+/i.exec(text);
    return opening?.[0].includes(generator) ?? false;
  },
};

export type FileKind = keyof typeof isKind;
