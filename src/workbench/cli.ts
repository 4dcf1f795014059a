#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from 'standard-deck-rules/package.json';
import { addNew } from './new/command';
import { addCheck } from './check/command';
import { addTable } from './table/command';
import { addServe } from './serve/command';
import { addPlay } from './terminal/command';
import { addPlaytest } from './playtest/command';
import { addTrain } from './train/command';

// A reader such as `head` has had enough.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // The terminal has closed, and the command may still have work to keep.
    if (error.code === 'EIO') return;
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
}

const program = new Command('standard-deck-rules')
  .description('A workbench for card games: write one, check it, play it and measure it.')
  .version(version)
  .enablePositionalOptions()
  .exitOverride();
addNew(program);
addCheck(program);
addPlay(program);
addTable(program);
addServe(program);
addPlaytest(program);
addTrain(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    const { text, status } = (await import('./command/failure')).failureOf(error);
    console.error(text);
    process.exitCode = status;
  }
}
