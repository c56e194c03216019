/** A comment on one line, which editors show beside what follows it. */
export const docComment = (text: string): string =>
  `/** ${text.replace(/\s+/g, ' ').replaceAll('*/', '*\\/')} */`;
