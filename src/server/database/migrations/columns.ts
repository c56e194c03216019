import type { ColumnDefinitionBuilder as Column } from 'kysely';

export const required = (column: Column): Column => column.notNull();
export const key = (column: Column): Column => column.primaryKey().notNull();
export const zeroAtFirst = (column: Column): Column => column.notNull().defaultTo(0);
