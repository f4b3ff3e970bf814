import type { Ready } from './preparation.svelte.ts';
import { noteAnswer } from './sources.ts';

/** Each question once, then the missed ones again until they are answered rightly. */
export class Round {
  readonly size: number;
  /** Every question asked or still to come, repeats included. */
  turns: Ready[];
  place = $state(0);
  answered = $state(false);
  /** At their first attempt. */
  missed = $state.raw<Ready[]>([]);

  constructor(questions: Ready[]) {
    this.size = questions.length;
    this.turns = $state.raw(questions);
  }

  get current(): Ready | undefined {
    return this.turns[this.place];
  }

  get repeating(): boolean {
    return this.place >= this.size;
  }

  answer(correct: boolean): void {
    const current = this.current!;
    this.answered = true;
    if (!correct) this.turns = [...this.turns, current];
    if (this.repeating) return;
    noteAnswer(current, correct);
    if (!correct) this.missed = [...this.missed, current];
  }

  next(): void {
    this.place++;
    this.answered = false;
  }
}
