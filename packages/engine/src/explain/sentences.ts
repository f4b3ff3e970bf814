export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "a, b and c", with the language's own last word. */
export const joined = (items: readonly string[], last: string): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;

/** With a true minus sign. */
export const signed = (score: number): string => (score < 0 ? `−${-score}` : `+${score}`);
