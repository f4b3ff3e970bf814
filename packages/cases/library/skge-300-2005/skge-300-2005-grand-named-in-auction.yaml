format: 1
title:
  de: Vor dem Reizen „Grand“ gesagt, dann den Skat aufgenommen
  en: He names a Grand before the auction, then picks up
description:
  de: >-
    Vorhand verkündet vor dem Reizen, sie habe einen Grand, und fragt, ob jemand höher gehe. Beide winken ab. Sie nimmt
    den Skat, drückt und spielt aus. Da wirft ein Gegenspieler sein Blatt hin: Das Spiel sei schon angesagt gewesen und
    hätte aus der Hand gespielt werden müssen. Wer hinwirft und dass es verdeckt geschieht, haben wir gewählt.
  en: >-
    Before the auction Forehand declares that he has a Grand, and asks whether anyone goes higher. Both decline. He
    takes the skat, discards and leads. A defender then throws his hand down: the game had already been announced, he
    says, and had to be played as Hand. We chose who throws, and that the cards land face down.
source:
  de: SkGE 300-2005
  en: SkGE 300-2005
topics: [auction, announcement]
provenance: { outcome: court }
edition: 2006
events:
  - type: commit
    by: forehand
    game: grand
    note:
      de: Vorhand nennt ihren Grand, bevor jemand gereizt hat.
      en: Forehand names his Grand before anyone has bid.
  - { type: pass, by: middlehand }
  - { type: pass, by: rearhand }
  - type: pick-up-skat
    by: forehand
    note:
      de: Vorhand nimmt den Skat auf.
      en: Forehand picks up the skat.
  - { type: discard, by: forehand, count: 2 }
  - { type: announce, by: forehand, game: grand }
  - { type: play, by: forehand, card: "??" }
  - { type: throw-cards, by: middlehand, face: down } # face down is our choice
  - type: object
    by: middlehand
    note:
      de: Mittelhand meint, der Skat hätte liegen bleiben müssen.
      en: Middlehand says that the skat had to stay where it was.
expect: { verdict: continue }
