// All that an editor needs beside a ruling. It loads neither the rules nor the drafting.
export { optionLetter } from './letters.ts';
export { isDrafted } from './marks.ts';
export { meaningOf, reviewQuestion, storedQuestion, type Warning } from './review.ts';
export { confirmQuestion, reviseQuestion, unusedOptions, withOption, type Draft } from './revise.ts';
