import type { Host } from '../contract/host.js';
import { standardBoard } from '../core/boards.js';
import { serverUrl } from './client.js';

export interface Place {
  server: string;
  board: string;
}

/** Where a game's runs go just now. */
export const placeOf = ({ setting, tag }: Host): Place => ({
  server: serverUrl(String(setting('server'))),
  board: String(setting('board') ?? standardBoard(tag, setting('mode'))).toLowerCase(),
});

export const isAt = (run: Place, place: Place): boolean =>
  run.server === place.server && run.board === place.board;
