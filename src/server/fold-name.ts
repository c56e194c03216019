/** A name without what a reader doesn't see, and without accents. */
export const plainName = (name: string): string =>
  name.normalize('NFKD').replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '');

/** A name as it is searched for. It is stored, so a change here needs a migration. */
export const foldName = (name: string): string => plainName(name).toLowerCase();
