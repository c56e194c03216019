export const EVENT_TYPES = [
  'game-state',
  'game-request',
  'game-start',
  'game-score',
  'game-status',
  'game-over',
  'game-submit',
  'game-error',
] as const;
