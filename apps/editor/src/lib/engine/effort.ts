/** A work limit that is enough to lay out the table, and too small to be waited for. Its verdicts are never shown. */
export const TABLE_ONLY = 400_000;
