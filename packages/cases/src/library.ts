import { textIn, type Language } from '@skatfall/engine/basics';
import { LIBRARY } from '../generated/library.ts';
import { GROUP_TITLES } from './group-titles.ts';
import { isTopic, TOPIC_NAMES } from './topics.ts';
import type { Case, Group, GroupKind } from './types.ts';

/** In the order of their groups. */
export const CASES: readonly Case[] = LIBRARY;

export const caseById = (id: string): Case | undefined => CASES.find((each) => each.id === id);

function titleOf(group: string, { scenario }: Case): Record<Language, string> {
  const topic = group.slice(group.indexOf('-') + 1);
  if (GROUP_TITLES[group]) return GROUP_TITLES[group];
  return isTopic(topic) ? TOPIC_NAMES[topic] : { de: textIn(scenario.title, 'de'), en: textIn(scenario.title, 'en') };
}

function groupsOf(all: readonly Case[]): Group[] {
  return [...new Set(all.map(({ group }) => group))].map((id) => {
    const cases = all.filter(({ group }) => group === id);
    return { id, kind: id.split('-')[0] as GroupKind, title: titleOf(id, cases[0]!), cases };
  });
}

export const GROUPS: readonly Group[] = /* @__PURE__ */ groupsOf(LIBRARY);
