export { DECKS, DEFAULT_OPTIONS, OPTION_NAMES, optionsQuery, readOptions, THEMES } from './options.ts';
export type { Deck, EmbedOptions, Place } from './options.ts';
export type { Addresses, Playback } from './playback.ts';
export { elementSnippet, FRAME_SIZE, iframeHtml, iframeSnippet, inlineElement } from './snippets.ts';
