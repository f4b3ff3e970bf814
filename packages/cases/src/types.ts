import type { Language, Scenario } from '@skatfall/engine/basics';

export interface Case {
  /** The file's name. It is part of public addresses, so it never changes. */
  id: string;
  /** The folder's name. */
  group: string;
  scenario: Scenario;
}

/** Published decisions, further case law, the Regeltrainer's questions, and our own examples of the rules. */
export const GROUP_KINDS = ['skge', 'court', 'trainer', 'rules'] as const;
export type GroupKind = (typeof GROUP_KINDS)[number];

export interface Group {
  id: string;
  kind: GroupKind;
  title: Record<Language, string>;
  /** The cases as published come before their variants. */
  cases: Case[];
}
