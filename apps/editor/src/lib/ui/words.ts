import { catalogue } from '../i18n.ts';

export const t = catalogue({ close: 'Schließen' }, { close: 'Close' });
