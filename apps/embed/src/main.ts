import { SkatfallCase } from './element.ts';
import { fitFrames } from './frame.ts';

// Every snippet brings the script along, so a page with several runs it several times.
if (!customElements.get('skatfall-case')) {
  customElements.define('skatfall-case', SkatfallCase);
  fitFrames();
}
