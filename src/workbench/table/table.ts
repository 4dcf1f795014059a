import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { resolve } from 'node:path';
import { json } from 'node:stream/consumers';
import { failureOf } from '../command/failure';
import { isPath } from '../command/load-game';
import { type GameOptions, refuseFlagsForAGame } from '../command/options';
import { authorsLineOf } from './locate';
import { pageRoutes } from './page-files';
import { type Fault, paths, type Sitting, type CheckedFlags } from './protocol';
import { type Routes, send, serve } from './server';
import { type Bundle, watchGame } from './watch';
import { checkFlags } from './check-flags';

export interface TableFlags extends GameOptions {
  readonly port: number;
}

/** All that changes while the table is served. */
interface Served {
  sitting: Sitting;
  bundle: Bundle;
  /** The pages that wait to hear of a new edition. */
  readonly pages: Set<ServerResponse>;
  /** What the terminal has been told of this edition. Each tab, and each press, reports anew. */
  readonly told: Set<string>;
}

function tell({ told }: Served, text: string): void {
  // A control character in a message would be an order to the terminal.
  if (!told.has(text)) console.error(`\n${text.replace(/[^\P{Cc}\n\t]/gu, '')}`);
  told.add(text);
}

function announce(page: ServerResponse, { edition = '' }: Sitting): void {
  page.write(`retry: 500\ndata: ${edition}\n\n`);
}

function routesOf(served: Served): Routes {
  const routes = new Map(pageRoutes());
  const give = (path: string, read: () => string | undefined): void => {
    routes.set(`GET ${path}`, (response) => {
      send(response, path, read() ?? '');
    });
  };
  give(paths.sitting, () => JSON.stringify(served.sitting));
  give(paths.game, () => served.bundle.code);
  routes.set(`GET ${paths.editions}`, (response) => {
    response.setHeader('Content-Type', 'text/event-stream');
    served.pages.add(response.on('close', () => served.pages.delete(response)));
    announce(response, served.sitting);
  });
  routes.set(`POST ${paths.fault}`, async (response, request) => {
    const fault = (await json(request)) as Fault;
    const { map } = served.bundle;
    const place = map === undefined ? undefined : authorsLineOf(fault, map);
    const text = place === undefined ? fault.message : `${fault.message}\n\n${place}`;
    tell(served, text);
    send(response, '', text);
  });
  return routes;
}

/** Serves each edition of an author's file. A fault in one is shown, and the next may mend it. */
async function follow(served: Served, typed: string, flags: TableFlags): Promise<void> {
  let checked: CheckedFlags | undefined;
  // The command runs the file only until the flags have been read. After that, only the page does.
  const tryFlags = (): Promise<unknown> =>
    checkFlags(typed, flags).then(
      (read) => void (checked = read),
      (error: unknown) => error,
    );
  let fault = await tryFlags();
  if (fault !== undefined && failureOf(fault).status === 2) throw fault as Error;

  await watchGame(resolve(typed), async (bundle) => {
    const isFirst = served.sitting.edition === undefined;
    if (!isFirst && !checked && bundle.failure === undefined) fault = await tryFlags();
    const failure = bundle.failure ?? (checked ? undefined : failureOf(fault).text);
    served.bundle = bundle;
    served.sitting = { ...served.sitting, ...checked, edition: randomUUID(), failure };
    served.told.clear();
    if (failure !== undefined) tell(served, failure);
    else if (!isFirst) console.log(`Reloaded ${typed}.`);
    for (const page of served.pages) announce(page, served.sitting);
  });
}

/** Starts to serve the table, which goes on until the process is ended. */
export async function runTable(typed: string | undefined, flags: TableFlags): Promise<void> {
  const pick = { export: flags.export, players: flags.players };
  const isFile = typed !== undefined && isPath(typed);
  const sitting = {
    id: randomUUID(),
    typed,
    file: isFile ? resolve(typed) : undefined,
    flags: JSON.stringify([pick, flags.seed, flags.rule, flags.bots]),
    pick,
    seed: flags.seed,
  };
  const served: Served = { sitting, bundle: {}, pages: new Set(), told: new Set() };
  if (typed === undefined) refuseFlagsForAGame('table', flags);
  else if (isFile) await follow(served, typed, flags);
  else served.sitting = { ...sitting, ...(await checkFlags(typed, flags)) };

  const address = await serve(routesOf(served), flags.port);
  // Without a handler, the process would end with no chance to remove its compiled files.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
  if (flags.port !== 0 && Number(address.port || 80) !== flags.port)
    console.log(`Port ${flags.port} is busy. A browser keeps its games apart for each port.`);
  console.log(`The table is at ${address.href}`);
  console.log(`${isFile ? `It reloads when you save ${typed}. ` : ''}Ctrl-C stops it.`);
}
