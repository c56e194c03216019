export const MEDALS = [80_000, 200_000, 400_000] as const;
