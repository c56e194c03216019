export const MEDALS = [60_000, 160_000, 320_000] as const;
