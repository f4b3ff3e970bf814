import { exportQuestions, type ExportFormat, type QuestionSet } from '@skatfall/questions/export';
import { download, fileName } from '../files.ts';

const FILES = {
  moodle: ['xml', 'application/xml'],
  gift: ['gift.txt', 'text/plain'],
  anki: ['anki.txt', 'text/plain'],
} as const;

let printer: HTMLIFrameElement | undefined;

/** The frame stays until the next print, because some browsers read it only after `print` has returned. */
function print(page: string): void {
  printer?.remove();
  const frame = Object.assign(document.createElement('iframe'), {
    srcdoc: page,
    inert: true,
    className: 'visually-hidden',
  });
  frame.setAttribute('aria-hidden', 'true');
  frame.addEventListener('load', () => frame.contentWindow?.print());
  printer = document.body.appendChild(frame);
}

/** Saves the set as a file, or opens the print dialog. */
export function deliver(set: QuestionSet, format: ExportFormat, name: string): void {
  const content = exportQuestions(set, format);
  if (format === 'print') return print(content);
  const [extension, type] = FILES[format];
  download(fileName(name, extension), content, type);
}
