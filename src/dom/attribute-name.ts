export const attributeName = (property: string): string => property.replace(/[A-Z]/g, '-$&').toLowerCase();
