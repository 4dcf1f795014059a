import { access, constants, mkdir } from 'node:fs/promises';
import type { Host, HostOptions } from 'standard-deck-rules/colyseus';
import { peerDependencies } from 'standard-deck-rules/package.json';
import { describeFault } from '../command/failure';
import { UsageError } from '../common/mistakes';

const forHost = ['@colyseus/core', '@colyseus/ws-transport'] as const;
const forRedis = ['@colyseus/redis-presence', '@colyseus/redis-driver'] as const;

function installAdvice({ redis }: HostOptions): string {
  const names = [...forHost, ...(redis === undefined ? [] : forRedis)];
  // Without a version, npm picks an older Colyseus for Node 20.
  const wanted = names.map(
    (name) => `${name}@${/\d+\.\d+/.exec(peerDependencies[name])?.[0] ?? ''}`,
  );
  return `Hosting tables needs Colyseus. Run: npm install ${wanted.join(' ')}`;
}

/** What the person can do about a host that would not start. */
function adviceFor(error: NodeJS.ErrnoException, options: HostOptions): string | undefined {
  const { code, syscall, message, path } = error;
  if (code === 'ERR_MODULE_NOT_FOUND') return installAdvice(options);
  if (code === 'EADDRINUSE')
    return `Port ${String(options.port)} is busy. Give another with --port.`;
  if (syscall === 'listen' || syscall === 'getaddrinfo')
    return `It cannot listen there (${message}). Check --address and --port.`;
  if (path !== undefined) return `Tables cannot be kept there (${message}). Give another --folder.`;
  return message.startsWith('cannot reach Redis') ? `It ${message}. Check --redis.` : undefined;
}

/** The store would find a bad folder only when someone makes a table. */
async function prepareFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await access(folder, constants.W_OK);
}

/** Colyseus is an optional peer, so it is loaded only here. */
export async function startHost(options: HostOptions): Promise<Host> {
  try {
    const { hostRooms } = await import('standard-deck-rules/colyseus');
    if (options.folder !== undefined) await prepareFolder(options.folder);
    return await hostRooms({
      ...options,
      onError(error, id) {
        console.error(`\n${id === undefined ? '' : `At table ${id}: `}${describeFault(error)}`);
      },
    });
  } catch (error) {
    const advice = adviceFor(error as NodeJS.ErrnoException, options);
    throw advice === undefined ? error : new UsageError(advice);
  }
}
