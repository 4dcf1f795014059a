import { expect } from 'vitest';
import { BrokenLawError, checkGame } from '../../src/testing';

export function failureOf(game, options) {
  try {
    checkGame(game, options);
  } catch (error) {
    if (error instanceof BrokenLawError) return error;
    throw error;
  }
  return expect.unreachable('no law was broken');
}
