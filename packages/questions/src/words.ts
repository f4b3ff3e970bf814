export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Ends a sentence, unless a quotation has ended it already. */
export const stop = (text: string): string => (/[.!?…][“”]$/.test(text) ? text : `${text}.`);

export const listWith =
  (and: string) =>
  (items: readonly string[]): string =>
    items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${and} ${items.at(-1)}`;
