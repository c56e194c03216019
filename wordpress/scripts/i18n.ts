// Taken from WordPress once, so that the bundler keeps the names that translation tools look for.
export const { __, sprintf } = wp.i18n;
