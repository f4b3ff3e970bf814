format: 1
title:
  de: „Grand Hand“ gesagt, aufgenommen, nach der Ansage reklamiert
  en: Grand Hand named, skat taken, complaint after the announcement
description:
  de: >-
    Vorhand verkündet vor dem Reizen einen Grand Hand, nimmt dann aber den Skat auf, drückt und sagt Grand an.
    Mittelhand sieht dabei zu und beanstandet die Aufnahme erst nach der Ansage. Den Ablauf haben wir nach der
    Begründung des Gerichts gestellt.
  en: >-
    Before the auction Forehand declares a Grand Hand, but then picks up the skat, discards and announces Grand.
    Middlehand looks on, and objects to the pick-up only after the announcement. We staged the events after the court's
    reasons.
source:
  de: SkGE 300-2005, aus der Begründung
  en: SkGE 300-2005, from the court's reasons
topics: [auction, announcement, procedure]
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
      de: Vorhand nimmt den Skat auf. Niemand sagt etwas.
      en: Forehand picks up the skat. Nobody says anything.
  - { type: discard, by: forehand, count: 2 }
  - { type: announce, by: forehand, game: grand }
  - type: object
    by: middlehand
    note:
      de: Jetzt beanstandet Mittelhand die Skataufnahme.
      en: Now Middlehand objects to the pick-up.
expect: { verdict: continue }
