export const MEDALS = [70_000, 180_000, 400_000] as const;
