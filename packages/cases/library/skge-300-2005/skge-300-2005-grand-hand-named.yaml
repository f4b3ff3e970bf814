format: 1
title:
  de: Vor dem Reizen „Grand Hand“ gesagt, dann den Skat aufgenommen
  en: He names a Grand Hand, then picks up
description:
  de: >-
    Vorhand verkündet vor dem Reizen, sie habe einen Grand Hand. Die anderen passen. Sie nimmt trotzdem den Skat auf,
    und Mittelhand beanstandet das auf der Stelle.
  en: >-
    Before the auction Forehand declares that he has a Grand Hand. The others pass. He picks up the skat all the same,
    and Middlehand objects on the spot.
source:
  de: SkGE 300-2005, Abwandlung des Gerichts
  en: SkGE 300-2005, the court's variant
topics: [auction, announcement, skat]
provenance: { outcome: court, variant: true }
edition: 2006
events:
  - type: commit
    by: forehand
    game: grand hand
    note:
      de: Vorhand spricht ausdrücklich von einem Grand Hand.
      en: Forehand speaks expressly of a Grand Hand.
  - { type: pass, by: middlehand }
  - { type: pass, by: rearhand }
  - type: pick-up-skat
    by: forehand
    note:
      de: Vorhand nimmt den Skat auf.
      en: Forehand picks up the skat.
  - type: object
    by: middlehand
    note:
      de: Mittelhand reklamiert sofort.
      en: Middlehand complains at once.
expect: { verdict: lost }
